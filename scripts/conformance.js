// `npm run conformance`: every file of Golly's collection must either run as it does in bgolly,
// cell for cell, or be refused with its rule family or format named.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { withScratchFile } from "../benches/lib/scratch.js";
import { printTable } from "../benches/lib/table.js";
import { gollyPatterns, runBgolly } from "./lib/golly.js";
import { buildLibrary } from "./lib/library.js";
import { liveCells, readMacrocell } from "./lib/macrocell.js";
import { setUp } from "./lib/setup.js";
import { announce, Failure, task } from "./lib/task.js";

/** @import { Universe } from "../dist/lifetank.js" */
/** @import { GollyRun } from "./lib/golly.js" */
/** @typedef {(bytes: Uint8Array) => Universe} Load */

/** Even, because bgolly shows the odd generations of a B0 rule complemented. */
const GENERATIONS = 100;
const CELLS_ASKED_FOR = 500;

const MATCHED = "matches bgolly";
const NAMED_CAUSES = [
  "Generations",
  "Larger than Life",
  "MAP",
  "Wolfram",
  "rule table",
  "Klein bottle",
  "cross-surface",
  "sphere",
  "shifted torus",
  "half-infinite",
  "MCell",
  "zip archive",
  "Golly script",
];

await task(async () => {
  const folder = gollyPatterns;
  if (!folder) throw new Failure("Golly and its pattern collection are not installed.");
  setUp();
  buildLibrary();
  const { Universe } = await import("../benches/lib/lifetank.js");

  const files = filesUnder(folder);
  announce(`${files.length} files of Golly's collection, after ${GENERATIONS} generations`);
  /** @type {Map<string, number>} */
  const counts = new Map([[MATCHED, 0]]);
  for (const file of files) {
    let outcome = "wrong";
    try {
      outcome = judge(file, Universe.load);
    } catch (error) {
      console.error(`${relative(folder, file)}: ${/** @type {Error} */ (error).message}`);
    }
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  printTable([...counts].map(([outcome, count]) => ({ outcome, files: `${count}` })));
  if (counts.has("wrong")) throw new Failure("Some files were misread, or refused with no cause.");
  console.log("\nNone was misread.");
});

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : path;
  });
}

/**
 * What became of a file. Throws if that is not acceptable.
 * @param {string} file
 * @param {Load} load
 */
function judge(file, load) {
  let universe;
  try {
    universe = load(readFileSync(file));
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const cause = NAMED_CAUSES.find((name) => message.includes(name));
    if (!cause || !message.includes("not supported")) throw error;
    return `refused: ${cause}`;
  }
  try {
    compare(universe, file);
    return MATCHED;
  } finally {
    universe.free();
  }
}

/**
 * Lifetank never reads what bgolly writes, or a misreading of the file could cancel out.
 * @param {Universe} universe
 * @param {string} file
 */
function compare(universe, file) {
  const warnings = universe.warnings().join();
  if (warnings.includes("B0")) return compareShapes(universe, file);
  const reopened = withScratchFile("saved.mc", universe.save("mc"), (saved) =>
    readMacrocell(gollyResult(saved, "mc", { generations: 0, algorithm: "HashLife" })),
  );
  if (!holds(universe, reopened)) throw new Failure("bgolly opens other cells than were saved");

  universe.step(GENERATIONS);
  const algorithm = warnings.includes("History") ? "RuleLoader" : "HashLife";
  const result = readMacrocell(gollyResult(file, "mc", { generations: GENERATIONS, algorithm }));
  if (!holds(universe, result)) throw new Failure("bgolly ends with other cells");
  // bgolly has spelt both, so the same rule and board are the same text.
  if (result.rule?.replace("LifeHistory", "B3/S23") !== reopened.rule) {
    throw new Failure(`bgolly runs ${result.rule}, not ${reopened.rule}`);
  }
}

/**
 * Whether a universe has just these cells. Some are asked for one by one too, which does not
 * rest on how Lifetank writes a file.
 * @param {Universe} universe
 * @param {ReturnType<typeof readMacrocell>} theirs
 */
function holds(universe, { root }) {
  if (readMacrocell(universe.save("mc")).root?.key !== root?.key) return false;
  const [left, top] = [universe.width(), universe.height()].map((side) =>
    universe.get("infinite") ? 0n : -BigInt(side >> 1),
  );
  let asked = 0;
  for (const [x, y] of liveCells(root)) {
    if (universe.get_cell(x - left, y - top) !== 1) return false;
    if (++asked === CELLS_ASKED_FOR) break;
  }
  return universe.population() === (root?.population ?? 0n);
}

/**
 * Only QuickLife runs every B0 rule, and it writes RLE with no position.
 * @param {Universe} universe
 * @param {string} file
 */
function compareShapes(universe, file) {
  const body = (/** @type {string} */ rle) => rle.replace(/^[#x].*|\s/gm, "");
  universe.step(GENERATIONS);
  const theirs = gollyResult(file, "rle", { generations: GENERATIONS });
  if (body(theirs) !== body(universe.save("rle"))) {
    throw new Failure("bgolly ends with other cells");
  }
}

/**
 * The file that bgolly writes after a run.
 * @param {string} file
 * @param {"mc" | "rle"} format
 * @param {GollyRun} run
 */
function gollyResult(file, format, run) {
  return withScratchFile(`result.${format}`, "", (output) => {
    runBgolly(file, { ...run, quiet: true, output });
    return readFileSync(output, "utf8");
  });
}
