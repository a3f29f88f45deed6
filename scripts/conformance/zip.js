// Unpacks a zip for bgolly, which cannot open one, with none of Lifetank's code.

import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { withScratchFile } from "../lib/scratch.js";
import { Failure } from "../lib/task.js";

/**
 * Calls `use` with the zip's first pattern, and the folder of its `.rule` files if it has any.
 * @param {Buffer} zip
 * @param {(pattern: string, tables?: string) => void} use
 */
export function withUnpacked(zip, use) {
  const entries = Object.entries(unzipSync(zip)).map(([path, bytes]) => ({ path, bytes }));
  const files = entries.filter(({ path }) => !/^__MACOSX|\/$/.test(path));
  const tables = files.filter(({ path }) => path.endsWith(".rule"));
  const pattern =
    files.find(({ path }) => /\.(rle|mc)$/.test(path)) ??
    files.find(({ path }) => !path.includes("."));
  if (!pattern) throw new Failure("the zip holds no pattern for bgolly");
  withScratchFile("pattern", pattern.bytes, (file) => {
    for (const { path, bytes } of tables) writeFileSync(join(dirname(file), basename(path)), bytes);
    use(file, tables.length > 0 ? dirname(file) : undefined);
  });
}
