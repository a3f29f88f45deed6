// The wasm as a bundle holds it: without what that bundle never calls, in LZMA, in base64.
// LZMA is a fifth smaller than gzip, and a server's gzip takes back what base64 adds.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compress } from "lzma1";
import { SHIPPED_WASM } from "./library.js";
import { inDist, inRoot } from "./paths.js";

const CACHE = inRoot("node_modules/.cache/lifetank");

/**
 * @param {string} name under which the result is kept for the next build
 * @param {string} script the bundle's code
 */
export async function inlineWasm(name, script) {
  const wasm = readFileSync(SHIPPED_WASM);
  const unused = unusedExports(wasm, script);
  const key = createHash("sha256").update(wasm).update(unused.join()).digest("hex");
  const cached = join(CACHE, name);
  const [keptKey, kept] = existsSync(cached) ? readFileSync(cached, "utf8").split(" ") : [];
  if (keptKey === key) return kept;

  const packed = Buffer.from(compress(await without(unused, wasm), 8)).toString("base64");
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(cached, `${key} ${packed}`);
  return packed;
}

/**
 * Members are exported as `class_member`. The documented ones always stay, since a page can reach
 * them through an element's `universe`.
 * @param {Buffer<ArrayBuffer>} wasm
 * @param {string} script
 */
function unusedExports(wasm, script) {
  const documented = readFileSync(inDist("lifetank.d.ts"), "utf8");
  return WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .map(({ name }) => name)
    .filter((name) => {
      const [, member] = name.match(/^[a-z]+_(\w+)$/) ?? [];
      if (!member || member === "new" || documented.includes(` ${member}(`)) return false;
      return !new RegExp(`\\.${member}\\b`).test(script);
    });
}

/**
 * @param {string[]} exports
 * @param {Uint8Array} wasm
 */
async function without(exports, wasm) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  for (const name of exports) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}
