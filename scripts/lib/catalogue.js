// The catalogue of worlds and settings, read from the built engine so that no page has to make it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SHIPPED_WASM } from "./library.js";
import { inDist } from "./paths.js";

/** @returns {Promise<import("../../www/shim/protocol.js").Catalogue>} */
export async function readCatalogue() {
  const { initSync, Universe } = await import(pathToFileURL(inDist("lifetank.js")).href);
  initSync({ module: readFileSync(SHIPPED_WASM) });
  return Universe.catalogue();
}
