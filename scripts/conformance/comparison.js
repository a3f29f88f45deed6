// Compares a universe with bgolly's run of the same file. Lifetank never reads what bgolly writes,
// or a misreading of the file could cancel out.

import { readFileSync } from "node:fs";
import { runBgolly } from "../lib/golly.js";
import { withScratchFile } from "../lib/scratch.js";
import { Failure } from "../lib/task.js";
import { cellsOf, readMacrocell } from "./macrocell.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Algorithm, GollyRun } from "../lib/golly.js" */
/** @import { Square } from "./macrocell.js" */
/** @typedef {"mc" | "rle"} Format */

/** An even number, because bgolly shows the odd generations of a B0 rule complemented. */
export const GENERATIONS = 100;
/** Rules with a range of 100 or more run fewer generations, as a step takes most of a second. */
const WIDE_RULES = { rule: /^R\d{3},/, generations: 4 };
const CELLS_SPOT_CHECKED = 500;
const MAX_CELLS_AS_RLE = 1_000_000;

/**
 * Throws unless both begin and end with the same cells, and bgolly opens what is then saved.
 * @param {Universe} universe
 * @param {string} file
 * @param {string} [tables] the folder of `.rule` files, if not Golly's own
 */
export function compare(universe, file, tables) {
  const algorithm = algorithmFor(universe);
  const length = WIDE_RULES.rule.test(`${universe.get("rule")}`)
    ? WIDE_RULES.generations
    : GENERATIONS;
  // These two algorithms write only RLE, and with no position.
  const format = ["QuickLife", "Larger than Life"].includes(algorithm) ? "rle" : "mc";
  const resultOf = (/** @type {string} */ file, generations = 0) =>
    gollyResult(file, format, { generations, algorithm, tables });

  if (!hasSameCells(universe, resultOf(file))) throw new Failure("bgolly begins with other cells");
  universe.step(length);
  const result = resultOf(file, length);
  if (!hasSameCells(universe, result)) throw new Failure("bgolly ends with other cells");

  for (const saved of formatsToSave(universe, format)) {
    const reopened = withScratchFile(`saved.${saved}`, universe.save(saved), resultOf);
    if (reopened.key !== result.key) throw new Failure(`bgolly opens other cells from ${saved}`);
    // bgolly wrote both rules, so they can be compared as text. Lifetank runs a B0 rule on a
    // bounded board, so that suffix is dropped.
    const rule = algorithm === "QuickLife" ? reopened.rule?.split(":")[0] : reopened.rule;
    if (rule !== withForwardShift(result.rule)) {
      throw new Failure(`bgolly runs ${result.rule}, not ${rule}`);
    }
  }
}

/**
 * Lifetank saves `T30-2,20` as `T30+28,20`, which is the same torus.
 * @param {string | undefined} rule
 */
function withForwardShift(rule) {
  return rule?.replace(/(?<=:T.*)(\d+)-(\d+)/, (_, side, shift) => `${side}+${side - shift}`);
}

/**
 * The bgolly algorithm that runs a universe's rule. With any other, bgolly refuses the file.
 * @param {Universe} universe
 * @returns {Algorithm}
 */
function algorithmFor(universe) {
  const rule = `${universe.get("rule")}`;
  if (universe.warnings().join().includes("B0")) return "QuickLife";
  if (/^R\d+,/.test(rule)) return "Larger than Life";
  if (/^(\S*\/\S*|MAP\S+)\/\d+[HV]?$/.test(rule)) return "Generations";
  return /^(B\S*\/S\S*|MAP\S+|W\d+)$/.test(rule) ? "HashLife" : "RuleLoader";
}

/**
 * @param {Universe} universe
 * @param {Format} format the one that bgolly writes for the rule
 * @returns {Format[]}
 */
function formatsToSave(universe, format) {
  if (format === "rle") return ["rle"];
  return universe.population() > MAX_CELLS_AS_RLE ? ["mc"] : ["mc", "rle"];
}

/**
 * Whether a universe has exactly bgolly's cells. Some cells of a macrocell file are also checked
 * with `get_cell`, which does not depend on how Lifetank writes a file.
 * @param {Universe} universe
 * @param {ReturnType<typeof read>} theirs
 */
function hasSameCells(universe, { format, key, root }) {
  if (read(universe.save(format), format).key !== key) return false;
  if (root === undefined) return true;
  const [left, top] = [universe.width(), universe.height()].map((side) =>
    universe.get("infinite") ? 0n : -BigInt(side >> 1),
  );
  let asked = 0;
  for (const [x, y, state] of cellsOf(root)) {
    if (universe.get_cell(x - left, y - top) !== state) return false;
    if (++asked === CELLS_SPOT_CHECKED) break;
  }
  const hasMarks = `${universe.get("rule")}`.endsWith("History");
  return universe.population() === ((hasMarks ? root?.odd : root?.population) ?? 0n);
}

/**
 * The file that bgolly writes after a run.
 * @param {string} file
 * @param {Format} format
 * @param {GollyRun} run
 */
function gollyResult(file, format, run) {
  return withScratchFile(`result.${format}`, "", (output) => {
    runBgolly(file, { ...run, quiet: true, output });
    return read(readFileSync(output, "utf8"), format);
  });
}

/**
 * Reads a pattern file. Files of one format have the same `key` if they have the same cells.
 * @param {string} text
 * @param {Format} format
 * @returns {{ format: Format, rule?: string, key?: string, root?: Square }}
 */
function read(text, format) {
  if (format === "mc") {
    const { rule, root } = readMacrocell(text);
    return { format, rule, key: root?.key, root };
  }
  const rule = text.match(/^x.*rule = (.*)/m)?.[1];
  if (!rule) throw new Failure("bgolly wrote no pattern");
  return { format, rule, key: text.replace(/^[#x].*|\s/gm, "") };
}
