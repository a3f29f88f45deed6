// Golly, the reference that tests and benchmarks compare with. Golly need not be installed.

import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { findProgram, outputOf } from "./programs.js";
import { Failure } from "./task.js";

/** @typedef {"QuickLife" | "HashLife" | "Generations" | "Larger than Life" | "RuleLoader"} Algorithm */

/**
 * @typedef {object} GollyRun
 * @property {number | bigint} generations
 * @property {Algorithm} [algorithm] QuickLife unless given
 * @property {string} [tables] the folder of `.rule` files, if not Golly's own
 * @property {boolean} [quiet] prints nothing, which also spares bgolly from counting the cells
 * @property {string} [output] the file to write the result to
 */

const MEMORY_LIMIT_MB = 2000;

/** The path of Golly's command-line program, or null. */
export const bgolly = findProgram("bgolly");

/** The folder of Golly's pattern collection, or null. */
export const gollyPatterns = findPatterns();

/** The folder of Golly's `.rule` files, or null. */
export const gollyTables = gollyPatterns && join(gollyPatterns, "..", "Rules");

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
 * Runs a pattern file to its last generation in one jump, and returns what bgolly prints.
 * @param {string} file
 * @param {GollyRun} run
 */
export function runBgolly(file, run) {
  const [program, ...args] = commandFor(file, run);
  return outputOf(program, args);
}

/**
 * Whether bgolly finishes a run within `timeout` milliseconds, after which it is killed.
 * @param {string} file
 * @param {GollyRun} run
 * @param {number} timeout
 */
export function gollyFinishes(file, run, timeout) {
  const [program, ...args] = commandFor(file, { ...run, quiet: true });
  return spawnSync(program, args, { timeout }).status === 0;
}

/**
 * The most memory that bgolly holds during a run, if GNU time is there to measure it.
 * @param {string} file
 * @param {GollyRun} run
 */
export function gollyPeakBytes(file, run) {
  const command = commandFor(file, { ...run, quiet: true });
  const { stderr } = spawnSync("time", ["--format=%M", ...command], { encoding: "utf8" });
  return Number(stderr?.match(/(\d+)\n$/)?.[1]) * 1024 || undefined;
}

/**
 * @param {string} file
 * @param {GollyRun} run
 */
function commandFor(file, run) {
  const { generations, algorithm = "QuickLife", tables = gollyTables, quiet = false, output } = run;
  if (!bgolly) throw new Failure("bgolly is not on PATH. It comes with Golly.");
  const engine = ["-a", algorithm, "-M", `${MEMORY_LIMIT_MB}`];
  const rules = tables ? ["-s", join(tables, sep)] : [];
  const length = ["-m", `${generations}`, "-i", `${generations || 1}`];
  const results = [...(quiet ? ["-q", "-q"] : []), ...(output ? ["-o", output] : [])];
  return [bgolly, ...engine, ...rules, ...length, ...results, file];
}

function findPatterns() {
  if (!bgolly) return null;
  // Golly's own downloads keep the patterns beside the program; system packages, under share/.
  const home = dirname(realpathSync(bgolly));
  const candidates = [join(home, "Patterns"), join(home, "..", "share", "golly", "Patterns")];
  return candidates.find(existsSync) ?? null;
}
