// `npm run conformance`: every file of Golly's collection must either run as it does in bgolly,
// cell for cell, or be refused with its rule family or format named.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { withScratchFile } from "../benches/lib/scratch.js";
import { printTable } from "../benches/lib/table.js";
import { gollyPatterns, runBgolly } from "./lib/golly.js";
import { buildLibrary } from "./lib/library.js";
import { setUp } from "./lib/setup.js";
import { announce, Failure, task } from "./lib/task.js";

/** @import { Universe } from "../dist/lifetank.js" */
/** @import { GollyRun } from "./lib/golly.js" */
/** @typedef {(bytes: Uint8Array) => Universe} Load */

/** Even, because bgolly shows the odd generations of a B0 rule complemented. */
const GENERATIONS = 100;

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
    compare(universe, file, load);
    return MATCHED;
  } finally {
    universe.free();
  }
}

/**
 * @param {Universe} universe
 * @param {string} file
 * @param {Load} load
 */
function compare(universe, file, load) {
  const warnings = universe.warnings().join();
  /** @type {(macrocell: Uint8Array, fault: string) => void} */
  const expectMatch = (macrocell, fault) => {
    const theirs = load(macrocell);
    const isSame = essence(theirs) === essence(universe);
    theirs.free();
    if (!isSame) throw new Failure(fault);
  };

  if (warnings.includes("B0")) return compareShapes(universe, file);
  const reopened = withScratchFile("saved.mc", universe.save("mc"), (saved) =>
    gollyResult(saved, "mc", { generations: 0, algorithm: "HashLife" }),
  );
  expectMatch(reopened, "bgolly opens other cells than were saved");

  universe.step(GENERATIONS);
  const algorithm = warnings.includes("History") ? "RuleLoader" : "HashLife";
  const result = gollyResult(file, "mc", { generations: GENERATIONS, algorithm });
  expectMatch(result, "bgolly ends with other cells");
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
  if (body(`${theirs}`) !== body(universe.save("rle"))) {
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
    return readFileSync(output);
  });
}

/**
 * The rule, the board and the place of every cell. Equal trees are written alike, so even trillions
 * of cells are compared without being listed.
 * @param {Universe} universe
 */
function essence(universe) {
  return universe.save("mc").replace(/^#[^R].*\n/gm, "");
}
