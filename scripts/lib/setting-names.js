// The names of all settings, from the built engine, for what must know them before it has started.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SHIPPED_WASM } from "./library.js";
import { inDist } from "./paths.js";

/** @returns {Promise<string[]>} as the element takes them, where `columns` and `rows` give the size */
export async function settingAttributes() {
  const { initSync, Universe } = await import(pathToFileURL(inDist("lifetank.js")).href);
  initSync({ module: readFileSync(SHIPPED_WASM) });
  const names = new Set(Universe.catalogue().settings);
  return [...names].filter((name) => name !== "width" && name !== "height");
}
