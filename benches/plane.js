// The infinite plane: files of Golly's collection, against Golly's HashLife.

import { basename, join } from "node:path";
import { gollyPatterns, gollyPeakBytes, gollyPopulation, runBgolly } from "../scripts/lib/golly.js";
import { announce, Failure } from "../scripts/lib/task.js";
import { runFresh } from "./lib/lifetank.js";
import { formatCount, formatRatio, formatTime, printTable } from "./lib/table.js";
import { interleavedMedians, ROUNDS, time } from "./lib/timing.js";

/** Each file, and the power of two to which it is run. */
const WORKS = {
  "Life/Methuselahs/lidka-predecessor.rle": 15,
  "Life/Breeders/p100-H-channel-breeder.rle": 30,
  "Life/Signal-Circuitry/Turing-Machine-3-state.rle": 16,
  "HashLife/metapixel-galaxy.mc.gz": 20,
  "HashLife/metacatacryst.mc": 30,
  "Life/Puffers/puffer-train.rle": 20,
  "Life/Miscellaneous/twinprimes.rle": 18,
  "Life/Puffers/line-puffer-unstable.rle": 13,
};

export default function printBenchmark() {
  announce(`Infinite plane: medians of ${ROUNDS} runs, load time left out`);
  const folder = gollyPatterns;
  if (!folder) return console.log("Skipped: the patterns come with Golly, which is not installed.");

  const results = Object.entries(WORKS).map(([file, power]) => measure(join(folder, file), power));
  printTable(results.map(({ row }) => row));
  const product = results.reduce((product, { speed }) => product * speed, 1);
  console.log(`\nGeometric mean: ${formatRatio(product ** (1 / results.length))}`);
}

/**
 * @param {string} file
 * @param {number} power
 */
function measure(file, power) {
  console.log(`Measuring ${basename(file)}`);
  const run = /** @type {const} */ ({ generations: 2 ** power, algorithm: "HashLife" });
  const expected = gollyPopulation(file, run);
  let peakBytes = 0;
  const { ours, loadAndRun, load } = interleavedMedians({
    ours() {
      const { milliseconds, population, bytes } = runFresh(file, run.generations);
      if (BigInt(population) !== expected) {
        throw new Failure(`Lifetank ends with ${population} cells, but bgolly with ${expected}.`);
      }
      peakBytes = bytes;
      return milliseconds;
    },
    loadAndRun: () => time(() => runBgolly(file, { ...run, quiet: true })),
    load: () => time(() => runBgolly(file, { ...run, generations: 0, quiet: true })),
  });
  const speed = (loadAndRun - load) / ours;
  const row = {
    file: basename(file),
    generations: `2^${power}`,
    population: formatCount(expected),
    Lifetank: formatTime(ours),
    HashLife: formatTime(loadAndRun - load),
    ratio: formatRatio(speed),
    "peak MB, ours / theirs": describeMemory(peakBytes, gollyPeakBytes(file, run)),
  };
  return { speed, row };
}

/**
 * @param {number} ours
 * @param {number | undefined} theirs
 */
function describeMemory(ours, theirs) {
  const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 2 ** 20);
  return `${megabytes(ours)} / ${theirs ? megabytes(theirs) : "needs GNU time"}`;
}
