// Starts the wasm engine. No other file reads its memory.

import catalogue from "lifetank:catalogue";
import init, { Clerk, Opening, Universe, Writing } from "../../dist/lifetank.js";

/** @import { Frame } from "./protocol.js" */

export { Clerk, catalogue, Opening, Universe, Writing };

/** @type {Promise<void> | undefined} */
let started;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Uint8Array<ArrayBuffer>} from which a worker can start another */
export let packedEngine;

/**
 * Starts the one engine that every board of the page shares.
 * @param {Uint8Array<ArrayBuffer>} gzipped its wasm
 */
export function startEngine(gzipped) {
  packedEngine = gzipped;
  started ??= instantiate(gzipped).catch((error) => {
    throw new Error(whyItCannotStart(error));
  });
  return started;
}

/** @param {Uint8Array<ArrayBuffer>} gzipped */
async function instantiate(gzipped) {
  const stream = /** @type {ReadableStream} */ (new Response(gzipped).body);
  const headers = { "Content-Type": "application/wasm" };
  const wasm = new Response(stream.pipeThrough(new DecompressionStream("gzip")), { headers });
  ({ memory } = await init({ module_or_path: wasm }));
}

/** @param {unknown} error */
function whyItCannotStart(error) {
  if (/unsafe-eval|Content.Security|CSP/i.test(String(error))) {
    return "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
  }
  return "Lifetank needs a browser with WebAssembly SIMD, such as Chrome 114, Firefox 125, Safari 17 or a later one.";
}

/**
 * The view's palette bytes. Any call into the engine makes them invalid.
 * @param {number} pointer asked for first, since that can grow memory and detach the old buffer
 * @param {Frame} frame
 */
export function cellsAt(pointer, frame) {
  return new Uint8Array(memory.buffer, pointer, frame.columns * frame.rows);
}
