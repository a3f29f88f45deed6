// The infinite plane: files of Golly's collection, against the faster of Golly's two engines.

import { basename, join } from "node:path";
import { gollyPatterns, gollyPeakBytes } from "../scripts/lib/golly.js";
import { formatRatio, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { race } from "./lib/race.js";
import { ROUNDS } from "./lib/timing.js";

/** Each file, and the power of two to which it is run. */
const PATTERNS = {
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

  const results = Object.entries(PATTERNS).map(([file, power]) =>
    measure(join(folder, file), power),
  );
  printTable(results.map(({ row }) => row));
  const product = results.reduce((product, { speed }) => product * speed, 1);
  console.log(`\nGeometric mean: ${formatRatio(product ** (1 / results.length))}`);
}

/**
 * @param {string} file
 * @param {number} power
 */
function measure(file, power) {
  const [label, generations] = [basename(file), 2 ** power];
  const { row, speed, bytes } = race({
    label,
    file,
    generations,
    rivals: ["HashLife", "QuickLife"],
  });
  const theirBytes = gollyPeakBytes(file, { generations, algorithm: "HashLife" });
  return {
    speed,
    row: { ...row, "peak MB, ours / HashLife's": describeMemory(bytes, theirBytes) },
  };
}

/**
 * @param {number} ours
 * @param {number | undefined} theirs
 */
function describeMemory(ours, theirs) {
  const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 2 ** 20);
  return `${megabytes(ours)} / ${theirs ? megabytes(theirs) : "needs GNU time"}`;
}
