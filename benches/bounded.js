// Bounded boards: a soup on our torus, against the same soup in Golly's QuickLife.

import { bgolly, gollyPopulation, runBgolly } from "../scripts/lib/golly.js";
import { announce, Failure } from "../scripts/lib/task.js";
import { Universe } from "./lib/lifetank.js";
import { withScratchFile } from "./lib/scratch.js";
import { formatCount, formatRatio, formatTime, printTable } from "./lib/table.js";
import { interleavedMedians, ROUNDS, time } from "./lib/timing.js";

/**
 * @typedef {object} Work
 * @property {string} rule
 * @property {number} side
 * @property {number} generations
 */

/** @type {Work[]} */
const WORKS = [
  { rule: "B3/S23", side: 1024, generations: 1000 },
  { rule: "B3/S23", side: 4096, generations: 200 },
  { rule: "B36/S23", side: 1024, generations: 1000 },
];

const SEED = 1;
const TORUS_SUFFIX = /:T\d+,\d+/;

export default function printBenchmark() {
  announce(`Bounded boards: a 50% soup, medians of ${ROUNDS} runs, load time left out`);
  if (!bgolly) console.log("Lifetank runs alone, as bgolly is not on PATH. It comes with Golly.");
  printTable(WORKS.map(measure));
}

/** @param {Work} work */
function measure(work) {
  const label = `${work.rule}, ${work.side}², ${formatCount(work.generations)} generations`;
  console.log(`Measuring ${label}`);
  // This untimed run also lets the JavaScript engine finish optimizing the wasm.
  const population = withSoup(work, (universe) => {
    universe.step(work.generations);
    return universe.population();
  });
  const timings = bgolly ? againstQuickLife(work, population) : alone(work);
  return { work: label, population: formatCount(population), ...timings };
}

/** @param {Work} work */
function alone(work) {
  const { ours } = interleavedMedians({ ours: () => timeLifetank(work) });
  return { Lifetank: formatTime(ours) };
}

/**
 * @param {Work} work
 * @param {bigint} population
 */
function againstQuickLife(work, population) {
  const torus = withSoup(work, (universe) => universe.save("rle"));
  const expected = withScratchFile("torus.rle", torus, (file) => gollyPopulation(file, work));
  if (population !== expected) {
    throw new Failure(`Lifetank ends with ${population} live cells, but bgolly with ${expected}.`);
  }

  // QuickLife is slow on a torus, so it is timed on the unbounded plane, where it is at its best.
  const plane = torus.replace(TORUS_SUFFIX, "");
  const { ours, loadAndRun, load } = withScratchFile("plane.rle", plane, (file) =>
    interleavedMedians({
      ours: () => timeLifetank(work),
      loadAndRun: () => timeQuickLife(file, work.generations),
      load: () => timeQuickLife(file, 0),
    }),
  );
  const theirs = loadAndRun - load;
  return {
    Lifetank: formatTime(ours),
    QuickLife: formatTime(theirs),
    ratio: formatRatio(theirs / ours),
  };
}

/** @param {Work} work */
function timeLifetank(work) {
  return withSoup(work, (universe) => time(() => universe.step(work.generations)));
}

/**
 * @param {string} file
 * @param {number} generations
 */
function timeQuickLife(file, generations) {
  return time(() => runBgolly(file, { generations, quiet: true }));
}

/**
 * @template Result
 * @param {Work} work
 * @param {(universe: Universe) => Result} use
 */
function withSoup({ rule, side }, use) {
  const universe = new Universe();
  try {
    universe.set_size(side, side);
    universe.set_wrap(true);
    universe.set("rule", rule);
    universe.randomize(SEED);
    return use(universe);
  } finally {
    universe.free();
  }
}
