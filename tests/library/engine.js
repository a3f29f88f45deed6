// The built library with its wasm started, and helpers for its tests.

import { readFileSync } from "node:fs";
import { initSync } from "../../dist/lifetank.js";

export { Universe } from "../../dist/lifetank.js";

const wasm = readFileSync(new URL("../../dist/lifetank_bg.wasm", import.meta.url));
export const { memory } = initSync({ module: wasm });

export function cellsOf(universe) {
  const pointer = universe.cells();
  return [...new Uint8Array(memory.buffer, pointer, universe.width() * universe.height())];
}

export const bytesOf = (text) => new TextEncoder().encode(text);
