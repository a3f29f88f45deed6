// Starts the wasm engine. No other file reads its memory.

import gzipped from "lifetank:wasm";
import init, { Check, Opening, Universe } from "../../dist/lifetank.js";

/** @import { Frame, Spec } from "../../dist/lifetank.js" */

export { Check, Opening, Universe };

/** @type {Promise<void> | undefined} */
let started;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Spec[]} */
export let specs = [];

/** Starts the one engine that every board of the page shares. */
export function startEngine() {
  started ??= instantiate().catch((error) => {
    throw new Error(whyItCannotStart(error));
  });
  return started;
}

async function instantiate() {
  const stream = /** @type {ReadableStream} */ (new Response(gzipped).body);
  const wasm = new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  ({ memory } = await init({ module_or_path: wasm }));
  specs = Universe.specs();
}

/** @param {unknown} error */
function whyItCannotStart(error) {
  if (/unsafe-eval|Content.Security|CSP/i.test(String(error))) {
    return "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
  }
  return "Lifetank needs a browser with WebAssembly SIMD, such as Chrome 114, Firefox 125, Safari 17 or a later one.";
}

/** @param {Universe} universe */
export function specOf(universe) {
  const name = universe.world();
  return /** @type {Spec} */ (specs.find((spec) => spec.name === name));
}

/**
 * The view's palette bytes. Any call into the engine makes them invalid.
 * @param {number} pointer asked for first, since that can grow memory and detach the old buffer
 * @param {Frame} frame
 */
export function cellsAt(pointer, frame) {
  return new Uint8Array(memory.buffer, pointer, frame.columns * frame.rows);
}
