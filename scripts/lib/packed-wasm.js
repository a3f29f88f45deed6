// The engine's wasm as the page and embed.js carry it.

import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { SHIPPED_WASM } from "./library.js";

/** @type {Promise<Uint8Array> | undefined} */
let packed;

/** The wasm, gzipped by Zopfli, which beats zlib by 4% in its first round and gains little from more. */
export function packedWasm() {
  packed ??= gzipAsync(readFileSync(SHIPPED_WASM), { numiterations: 1 });
  return packed;
}
