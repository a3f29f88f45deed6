// Tests your Game of Life function, for $RULE.
//
// 1. Put this file in the folder of your program.
// 2. Set FILE and FUNCTION, just below the imports.
// 3. Run:  node --test life.test.mjs
//
// Your function takes one board, of any size: an array of rows. Its cells are 0 and 1, or booleans.
// It returns the next generation, or writes that into the board. Your file may be a module that
// exports the function, or a plain script for a web page.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { isMainThread, parentPort, Worker } from "node:worker_threads";

const FILE = "life.js"; // your program
const FUNCTION = "step"; // your function in it
const SECONDS = 20; // the time limit; raise it if you use a debugger

// You need not change anything below.

/** @typedef {string[]} Picture A board's rows, with "#" for alive and "." for dead. */

const THIS_FILE = fileURLToPath(import.meta.url);
const YOUR_FILE = resolve(THIS_FILE, "..", FILE);
const GUARD = "Move the lines that run your program to another file.";
const ANY_SIZE =
  "It must take just a board, and get the size from that. The boards are not square.";

/** Your program runs in a thread of its own, so that a loop with no end can be stopped. */
async function testNextGeneration() {
  const worker = new Worker(THIS_FILE);
  const problem = await new Promise((answer) => {
    worker.on("message", answer);
    worker.on("error", (error) => answer(`${FILE} stopped.\n${describe(error)}`));
    worker.on("exit", () => answer(`${FILE} ended before it was tested. ${GUARD}`));
    const tooSlow = `It did not finish. Is that because of your main loop? ${GUARD}`;
    setTimeout(answer, 1000 * SECONDS, tooSlow).unref();
  });
  await worker.terminate();
  // Node's own calls would bury the report, so the error has no list of them.
  if (problem) throw Object.assign(new Error(`\n\n${problem}\n\n`), { stack: "" });
}

async function findProblem() {
  if (!existsSync(YOUR_FILE)) {
    return `There is no ${YOUR_FILE}. Set FILE at the top of this test file.`;
  }
  let step;
  try {
    step = await load();
  } catch (error) {
    const advice = error instanceof SyntaxError ? "" : GUARD;
    return `${FILE} stopped while it was loading.\n${describe(error)}\n${advice}`;
  }
  if (typeof step !== "function") {
    const advice = "Set FUNCTION at the top of this test file. A module must export the function.";
    return `${FILE} has no function ${FUNCTION}. ${advice}`;
  }

  // Each kind of cell is tried, and your function is judged by the one that suits it best.
  const attempts = [];
  const errors = [];
  for (const cellType of [Number, Boolean]) {
    try {
      attempts.push(resultsOf(step, cellType));
    } catch (error) {
      errors.push(describe(error));
    }
  }
  if (attempts.length === 0) {
    return `${FUNCTION} failed.\n${errors[0]}\n${ANY_SIZE}`;
  }
  if (attempts.some((results) => JSON.stringify(results) === JSON.stringify(EXPECTED))) return null;
  const explained = attempts.find((results) => fingerprint(results) in MISTAKES);
  return report(explained ?? attempts.find((results) => `${results}`.includes("#")) ?? attempts[0]);
}

/** Runs your file, with no page and no timers, and gives your function. */
async function load() {
  /** @type {any} Whatever is done to this, nothing happens. */
  const nothing = new Proxy(() => nothing, {
    get(_, key) {
      if (key === Symbol.iterator) return () => [].values();
      return key === Symbol.toPrimitive ? () => 0 : nothing;
    },
    set: () => true,
  });
  const realConsole = console;
  const ofThePage = ["document", "addEventListener", "alert", "prompt", "requestAnimationFrame"];
  for (const name of [...ofThePage, "setInterval", "setTimeout", "console"]) {
    Object.assign(globalThis, { [name]: nothing });
  }
  Object.assign(globalThis, { window: globalThis });

  try {
    const source = readFileSync(YOUR_FILE, "utf8");
    if (/^\s*(import|export)\b/m.test(source)) {
      const module = await import(pathToFileURL(YOUR_FILE).href);
      return module[FUNCTION] ?? module.default;
    }
    const ending = `\n;return typeof ${FUNCTION} === "function" ? ${FUNCTION} : undefined;`;
    const parameters = ["require", "module", "exports"];
    const script = compileFunction(source + ending, parameters, { filename: YOUR_FILE });
    const module = { exports: /** @type {any} */ ({}) };
    const declared = script(createRequire(YOUR_FILE), module, module.exports);
    return declared ?? module.exports[FUNCTION] ?? module.exports;
  } finally {
    globalThis.console = realConsole;
  }
}

/**
 * @param {Function} step
 * @param {(isAlive: boolean) => number | boolean} cellType
 */
function resultsOf(step, cellType) {
  /** @type {unknown[][]} */
  let board = [];
  const picture = () => Array.from(board, (row) => Array.from(row, markOf).join(""));
  return STARTS.map((start) => {
    // If the last result is this start, the game goes on, as in: grid = step(grid)
    if (`${picture()}` !== `${start}`) {
      board = start.map((row) => [...row].map((mark) => cellType(mark === "#")));
    }
    const result = step(board);
    if (Array.isArray(result)) board = result;
    return picture();
  });
}

/** @param {unknown} cell */
function markOf(cell) {
  if (cell === 1 || cell === true) return "#";
  if (!cell) return ".";
  throw new Error(`a cell of the result is ${JSON.stringify(cell)}, not 0, 1, false or true`);
}

/**
 * Draws the first board that is wrong, and names the mistake that explains all the boards.
 * @param {Picture[]} results
 */
function report(results) {
  const wrong = [...results.keys()].filter((at) => `${results[at]}` !== `${EXPECTED[at]}`);
  const [start, expected, actual] = [STARTS, EXPECTED, results].map((boards) => boards[wrong[0]]);
  const [rows, columns] = [start.length, start[0].length];
  const fits = actual.length === rows && actual.every((row) => row.length === columns);
  const yours = fits ? actual.map((row, at) => marked(expected[at], row)) : actual;
  const table = [["start", "expected", "yours"]];
  for (let row = 0; row < Math.max(rows, yours.length); row++) {
    table.push([start, expected, yours].map((picture) => [...(picture[row] ?? "")].join(" ")));
  }
  const lines = table.map((parts) => parts.map((it) => it.padEnd(2 * columns + 3)).join(""));
  const size = `Yours should have ${rows} rows of ${columns} cells.`;
  return [
    `Wrong boards: ${wrong.length} of ${STARTS.length}. The first of them:`,
    lines.map((line) => line.trimEnd()).join("\n"),
    `# is alive and . is dead. ${fits ? "X should be dead, and O should be alive." : size}`,
    MISTAKES[fingerprint(results)] ?? "$UNKNOWN",
  ].join("\n\n");
}

/** @type {(expected: string, actual: string) => string} */
const marked = (expected, actual) =>
  actual.replace(/./g, (mark, at) => (mark === expected[at] ? mark : mark === "#" ? "X" : "O"));

/**
 * The error, and the lines of your own files that were running.
 * @param {any} error
 */
function describe(error) {
  const lines = `${error?.stack ?? error}`.split("\n");
  const isOurs = /^\s+at .*(node:|\.test\.mjs|<anonymous>\))/;
  return `${lines.filter((line) => !isOurs.test(line)).join("\n")}\n`;
}

/**
 * One number that stands for every cell of these boards.
 * @param {Picture[]} boards
 */
function fingerprint(boards) {
  let number = 0;
  for (const character of boards.flat().join("/")) {
    number = (number * 131 + character.charCodeAt(0)) % 999_999_999_989;
  }
  return number;
}

/** @type {string[][]} Each line has a row of the start, and then that row one generation later. */
const BOARDS = [
  // $BOARDS
];
const STARTS = BOARDS.map((board) => board.map((line) => line.split(/ +/)[0]));
const EXPECTED = BOARDS.map((board) => board.map((line) => line.split(/ +/)[1]));

/** @type {Record<number, string>} The fingerprint of the boards that each classic mistake gives. */
const MISTAKES = {
  // $MISTAKES
};

if (isMainThread) test("next generation", testNextGeneration);
else parentPort?.postMessage(await findProblem());
