// Trims the generated types to what the library documents.

import { readFileSync, writeFileSync } from "node:fs";
import { inDist } from "./paths.js";

/** Of the raw exports of the wasm, callers need `memory` alone. */
const RAW_EXPORTS = /^export interface InitOutput \{[^}]*\}/m;
const MEMORY_ALONE = "export interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}";
/** Declares `Symbol.dispose`, whatever the caller's `lib` setting. */
const HEADER = '/// <reference lib="esnext.disposable" />\n';

export function trimTypes() {
  const file = inDist("lifetank.d.ts");
  writeFileSync(file, HEADER + readFileSync(file, "utf8").replace(RAW_EXPORTS, MEMORY_ALONE));
}
