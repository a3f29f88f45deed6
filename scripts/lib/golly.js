// Golly, the reference that tests and benchmarks compare with. It need not be installed.

import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, outputOf } from "./programs.js";
import { Failure } from "./task.js";

/**
 * @typedef {object} GollyRun
 * @property {number | bigint} generations
 * @property {"QuickLife" | "HashLife"} [algorithm] QuickLife unless given
 */

const MEMORY_LIMIT_MB = 2000;

/** The path of Golly's command-line program, or null. */
export const bgolly = findProgram("bgolly");

/** The folder of Golly's pattern collection, or null. */
export const gollyPatterns = findPatterns();

/**
 * The population that a pattern file reaches in Golly.
 * @param {string} file
 * @param {GollyRun} run
 */
export function gollyPopulation(file, run) {
  const output = runBgolly(file, run);
  // The last line reads "generation: population", with commas between the thousands.
  const population = output.match(/\n[\d,]+: ([\d,]+)$/)?.[1];
  if (!population) throw new Failure(`bgolly gave no population for ${file}:\n${output}`);
  return BigInt(population.replaceAll(",", ""));
}

/**
 * Runs a pattern file in one stride, and returns what bgolly prints.
 * @param {string} file
 * @param {GollyRun & { quiet?: boolean }} run `quiet` also spares it from counting the cells
 */
export function runBgolly(file, { generations, algorithm = "QuickLife", quiet = false }) {
  if (!bgolly) throw new Failure("bgolly is not on PATH. It comes with Golly.");
  const engine = ["-a", algorithm, "-M", `${MEMORY_LIMIT_MB}`];
  const length = ["-m", `${generations}`, "-i", `${generations || 1}`];
  return outputOf(bgolly, [...engine, ...length, ...(quiet ? ["-q", "-q"] : []), file]);
}

function findPatterns() {
  if (!bgolly) return null;
  // Golly's own downloads keep the patterns beside the program; system packages, under share/.
  const home = dirname(realpathSync(bgolly));
  const candidates = [join(home, "Patterns"), join(home, "..", "share", "golly", "Patterns")];
  return candidates.find(existsSync) ?? null;
}
