// The Python package beside the JavaScript library, call for call.

import { outputOf, programIn } from "../scripts/lib/programs.js";
import { findPython, installWheel } from "../scripts/lib/python.js";
import { Universe } from "../scripts/lib/shipped.js";
import { formatRatio, formatTime, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { interleavedMedians, ROUNDS, time } from "./lib/timing.js";

const SMALL = "seed=1&wrap=true";
const LARGE = "seed=1&wrap=true&width=4096&height=4096";
const OUTBREAK = "seed=1&world=outbreak&width=512&height=512";
const WORKSHOP = "seed=1&world=workshop&preset=gray-scott&width=512&height=512";

/** @type {[string, string, number, string, (board: Universe) => unknown][]} */
const WORKLOADS = [
  // The work, the board, how many calls are timed, and one call in each language.
  ["a step of Life, 20²", SMALL, 100_000, "board.step()", (board) => board.step()],
  ["its counts", SMALL, 100_000, "board.counts()", (board) => board.counts()],
  ["its cells", SMALL, 100_000, "board.cells", (board) => board.cells()],
  ["200 steps of Life, 4096²", LARGE, 1, "board.step(200)", (board) => board.step(200)],
  ["its cells", LARGE, 5, "board.cells", (board) => board.cells()],
  ["50 steps of Outbreak, 512²", OUTBREAK, 1, "board.step(50)", (board) => board.step(50)],
  ["50 steps of Gray-Scott, 512²", WORKSHOP, 1, "board.step(50)", (board) => board.step(50)],
];

const TIMER = `
import sys, timeit, lifetank
link, calls, statement = sys.argv[1:]
board = lifetank.from_link(link)
print(1000 * timeit.timeit(statement, number=int(calls), globals=globals()))
`;

export default function printBenchmark() {
  announce(`Python beside Node: the time of one call, medians of ${ROUNDS} runs`);
  if (!findPython()) return console.log("Skipped: Python is not installed.");
  const interpreter = programIn(installWheel(), "python");
  printTable(
    WORKLOADS.map(([work, link, calls, statement, call]) => {
      const { python, node } = interleavedMedians({
        python: () => Number(outputOf(interpreter, ["-c", TIMER, link, `${calls}`, statement])),
        node: () => timeInNode(link, calls, call),
      });
      return {
        work,
        Python: formatBriefTime(python / calls),
        Node: formatBriefTime(node / calls),
        ratio: formatRatio(node / python),
      };
    }),
  );
}

/**
 * @param {string} link
 * @param {number} calls
 * @param {(board: Universe) => unknown} call
 */
function timeInNode(link, calls, call) {
  const board = Universe.from_link(link);
  const milliseconds = time(() => {
    for (let done = 0; done < calls; done++) call(board);
  });
  board.free();
  return milliseconds;
}

/** @param {number} milliseconds */
function formatBriefTime(milliseconds) {
  return milliseconds < 1 ? `${(1000 * milliseconds).toFixed(1)} µs` : formatTime(milliseconds);
}
