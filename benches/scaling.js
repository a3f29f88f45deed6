// What ten times the cells, or a file ten times the size, costs.

import { withScratchFile } from "../scripts/lib/scratch.js";
import { Universe } from "../scripts/lib/shipped.js";
import { formatRatio, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { runFresh } from "./lib/fresh.js";
import { interleavedMedians, ROUNDS } from "./lib/timing.js";

/** @import { FormatName } from "../dist/lifetank.js" */
/** @typedef {{ work: string, link: string, side: number, format: FormatName, steps: number }} Workload */

/**
 * A workload with no steps times the loading of its file.
 * @type {Workload[]}
 */
const WORKLOADS = [
  { work: "Life, 500 steps", link: "", side: 1280, format: "scene", steps: 500 },
  { work: "Outbreak, 20 steps", link: "world=outbreak", side: 640, format: "scene", steps: 20 },
  {
    work: "Epidemic, 40 steps",
    link: "world=epidemic&travel=1&vaccination=0.01",
    side: 640,
    format: "scene",
    steps: 40,
  },
  { work: "Mandala, 40 steps", link: "world=mandala", side: 320, format: "scene", steps: 40 },
  { work: "opening RLE on a board", link: "", side: 1280, format: "rle", steps: 0 },
  { work: "opening RLE on the plane", link: "infinite=true", side: 1280, format: "rle", steps: 0 },
  { work: "opening macrocell", link: "infinite=true", side: 1280, format: "mc", steps: 0 },
  { work: "opening CSV", link: "", side: 1280, format: "csv", steps: 0 },
];

export default function printBenchmark() {
  announce(`Ten times the cells: medians of ${ROUNDS} runs`);
  printTable(WORKLOADS.map(measure));
}

/** @param {Workload} work */
function measure(work) {
  const sides = [work.side, Math.round(work.side * Math.sqrt(10))];
  const bytes = [0, 0];
  /** @type {(file: string, index: number) => () => number} */
  const timed = (file, index) => () => {
    const run = runFresh(file, work.steps);
    bytes[index] = run.bytes;
    return work.steps > 0 ? run.milliseconds : run.loading;
  };
  const { small, large } = withScratchFile("small", fileOf(work, sides[0]), (small) =>
    withScratchFile("large", fileOf(work, sides[1]), (large) =>
      interleavedMedians({ small: timed(small, 0), large: timed(large, 1) }),
    ),
  );
  return {
    work: `${work.work}, ${sides[0]}² to ${sides[1]}²`,
    time: formatRatio(large / small),
    "wasm memory": formatRatio(bytes[1] / bytes[0]),
  };
}

/**
 * @param {Workload} work
 * @param {number} side
 */
function fileOf({ link, format }, side) {
  const universe = Universe.from_link(`seed=1&width=${side}&height=${side}&${link}`);
  const file = universe.save(format);
  universe.free();
  return file;
}
