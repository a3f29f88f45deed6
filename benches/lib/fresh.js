// Times a pattern file in a process of its own, since a wasm instance never gives memory back.

import { inRoot } from "../../scripts/lib/paths.js";
import { outputOf } from "../../scripts/lib/programs.js";

/**
 * @param {string} file
 * @param {number} generations
 * @param {string} [table] a `.rule` file that the pattern needs
 * @returns {{ loading: number, milliseconds: number, population: string, bytes: number }}
 */
export function runFresh(file, generations, table = "") {
  const script = inRoot("benches/lib/fresh-run.js");
  return JSON.parse(outputOf(process.execPath, [script, file, `${generations}`, table]));
}
