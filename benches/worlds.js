// The worlds other than Life: what a step costs, in plain Life steps on a board of the same size.

import { Universe } from "../scripts/lib/shipped.js";
import { formatRatio, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { interleavedMedians, ROUNDS, time } from "./lib/timing.js";

/**
 * @typedef {object} Workload
 * @property {import("../dist/lifetank.js").WorldName} world
 * @property {"square" | "hex"} [lattice]
 * @property {string} [example] the name of a Workshop example
 * @property {number} from the first step that is timed
 */

/** @type {Workload[]} */
const WORKLOADS = [
  { world: "outbreak", from: 0 },
  { world: "outbreak", from: 500 },
  { world: "epidemic", from: 0 },
  { world: "epidemic", from: 100 },
  { world: "mandala", lattice: "hex", from: 500 },
  { world: "mandala", lattice: "square", from: 500 },
  { world: "workshop", example: "life", from: 0 },
  { world: "workshop", example: "forest-fire", from: 0 },
  { world: "workshop", example: "segregation", from: 0 },
  { world: "workshop", example: "predators-and-prey", from: 0 },
  { world: "workshop", example: "predators-and-prey", from: 200 },
];

const SIDE = 512;
const STEPS = 100;
const SEED = 1;

export default function printBenchmark() {
  announce(
    `Worlds: a step at ${SIDE}², against a plain Life step (a straightforward JavaScript loop ` +
      `over a typed array, a byte a cell), medians of ${ROUNDS} runs`,
  );
  printTable(WORKLOADS.map(measure));
}

/** @param {Workload} work */
function measure(work) {
  const { ours, plain } = interleavedMedians({ ours: () => timeWorld(work), plain: timePlainLife });
  const variant = work.lattice ?? work.example;
  return {
    work: `${work.world}${variant ? ` (${variant})` : ""}, steps ${work.from} to ${work.from + STEPS}`,
    step: `${(ours / STEPS).toFixed(2)} ms`,
    "plain step": `${(plain / STEPS).toFixed(2)} ms`,
    ratio: formatRatio(ours / plain),
  };
}

/** @param {Workload} work */
function timeWorld({ world, lattice, example, from }) {
  const universe = Universe.from_link(`world=${world}${example ? `&preset=${example}` : ""}`);
  try {
    if (lattice) universe.set("lattice", lattice);
    universe.set_size(SIDE, SIDE);
    universe.randomize(SEED);
    universe.step(from);
    return time(() => universe.step(STEPS));
  } finally {
    universe.free();
  }
}

/** Times plain Life on a soup. A border of dead cells spares the loop any test for the edges. */
function timePlainLife() {
  const stride = SIDE + 2;
  let [cells, next] = [new Uint8Array(stride * stride), new Uint8Array(stride * stride)];
  for (let y = 1; y <= SIDE; y++) {
    for (let x = 1; x <= SIDE; x++) cells[y * stride + x] = Math.random() < 0.35 ? 1 : 0;
  }
  return time(() => {
    for (let step = 0; step < STEPS; step++) {
      plainStep(cells, next, stride);
      [cells, next] = [next, cells];
    }
  });
}

/**
 * @param {Uint8Array} cells
 * @param {Uint8Array} next
 * @param {number} stride
 */
function plainStep(cells, next, stride) {
  for (let y = 1; y <= SIDE; y++) {
    for (let x = 1; x <= SIDE; x++) {
      const at = y * stride + x;
      const above = cells[at - stride - 1] + cells[at - stride] + cells[at - stride + 1];
      const below = cells[at + stride - 1] + cells[at + stride] + cells[at + stride + 1];
      const neighbours = above + cells[at - 1] + cells[at + 1] + below;
      next[at] = neighbours === 3 || (neighbours === 2 && cells[at] === 1) ? 1 : 0;
    }
  }
}
