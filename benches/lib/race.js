// Runs a pattern file in Lifetank and in Golly, by turns.

import { gollyFinishes, gollyPopulation, runBgolly } from "../../scripts/lib/golly.js";
import { Universe } from "../../scripts/lib/shipped.js";
import { formatCount, formatRatio, formatTime } from "../../scripts/lib/table.js";
import { Failure } from "../../scripts/lib/task.js";
import { runFresh } from "./fresh.js";
import { interleavedMedians, time } from "./timing.js";

/** @import { Algorithm } from "../../scripts/lib/golly.js" */
/**
 * @typedef {object} Race
 * @property {string} label the row's name in the table
 * @property {string} file
 * @property {number} generations
 * @property {Algorithm[]} rivals Golly's algorithms; the first must be able to finish
 * @property {string} [theirFile] the file on which Golly is timed, if not `file`
 * @property {string} [table] a `.rule` file that Lifetank needs
 */

/** An algorithm is dropped once it has taken this many times as long as the first one. */
const TIMEOUT_FACTOR = 4;

/**
 * Times Lifetank and Golly on one file. `speed` is Lifetank's divided by Golly's best.
 * @param {Race} race
 */
export function race({ label, file, generations, rivals, theirFile = file, table }) {
  console.log(`Measuring ${label}`);
  const expected = gollyPopulation(file, { generations, algorithm: rivals[0] });
  /** @type {(algorithm: Algorithm, generations: number) => number} */
  const timeOf = (algorithm, generations) =>
    time(() => runBgolly(theirFile, { algorithm, generations, quiet: true }));
  const limit = Math.ceil(TIMEOUT_FACTOR * timeOf(rivals[0], generations));
  const finishers = rivals.filter(
    (algorithm, place) =>
      place === 0 || gollyFinishes(theirFile, { algorithm, generations }, limit),
  );

  let bytes = 0;
  /** @type {Record<string, () => number>} */
  const contenders = {
    Lifetank() {
      const run = runFresh(file, generations, table);
      if (BigInt(run.population) !== expected) {
        throw new Failure(
          `Lifetank ends with ${run.population} cells, but bgolly with ${expected}.`,
        );
      }
      bytes = run.bytes;
      return run.milliseconds;
    },
  };
  for (const rival of finishers)
    contenders[rival] = () => timeOf(rival, generations) - timeOf(rival, 0);
  const times = interleavedMedians(contenders);

  const speed = Math.min(...finishers.map((rival) => times[rival])) / times.Lifetank;
  const theirs = rivals.map((rival) => [
    rivals.length > 1 ? rival : "bgolly",
    rival in times ? formatTime(times[rival]) : `over ${TIMEOUT_FACTOR}× as long`,
  ]);
  const row = {
    work: label,
    generations: generations > 10_000 ? `2^${Math.log2(generations)}` : formatCount(generations),
    population: formatCount(expected),
    Lifetank: formatTime(times.Lifetank),
    ...Object.fromEntries(theirs),
    ratio: formatRatio(speed),
  };
  return { row, speed, bytes };
}

/**
 * Half the cells of a square, as RLE: on a torus of its size, and on the plane.
 * @param {string} rule
 * @param {number} side
 */
export function soup(rule, side) {
  const universe = new Universe();
  try {
    universe.set_size(side, side);
    universe.set_wrap(true);
    universe.randomize(1);
    universe.set("rule", rule);
    const torus = universe.save("rle");
    return { torus, plane: torus.replace(/:T\d+,\d+/, "") };
  } finally {
    universe.free();
  }
}
