// Splits the generated types in two: all of them for www/, and the documented ones for everyone else.

import { readFileSync, writeFileSync } from "node:fs";
import { inDist } from "./paths.js";

const PUBLIC_TYPES = inDist("lifetank.d.ts");
/** `moduleSuffixes` in tsconfig.json makes the project's own checks read this one. */
export const FULL_TYPES = inDist("lifetank.internal.d.ts");

const IN_COMMENT = String.raw`(?:(?!\*/)[^])*`;
/** A comment that says `@internal`, the line after it, and the rest of that declaration. */
const INTERNAL = new RegExp(
  String.raw`^( *)/\*\*${IN_COMMENT}@internal${IN_COMMENT}\*/\n.*\n(?:\1[ |}].*\n)*`,
  "gm",
);
/** Of the raw exports of the wasm, callers need `memory` alone. */
const RAW_EXPORTS = /^export interface InitOutput \{[^}]*\}/m;
const MEMORY_ALONE = "export interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}";
/** For `Symbol.dispose`, whatever the caller's `lib` setting. */
const HEADER = '/// <reference lib="esnext.disposable" />\n';

export function hideInternalTypes() {
  const full = readFileSync(PUBLIC_TYPES, "utf8");
  const shown = full
    .replace(INTERNAL, "")
    .replace(RAW_EXPORTS, MEMORY_ALONE)
    .replace("export function show_panics(): void;", "")
    .replace(/\n{3,}/g, "\n\n");
  writeFileSync(FULL_TYPES, full);
  writeFileSync(PUBLIC_TYPES, HEADER + shown);
}
