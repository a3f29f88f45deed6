// Tests your Game of Life function, for $RULE.
//
// 1. Put this file in the folder of your program.
// 2. Set FILE and FUNCTION, just below the imports.
// 3. Run:  node --test life.test.mjs
//
// Your function takes a board: an array of rows, of 0 and 1 or of booleans. It returns the next
// generation, or writes that into the board. Your file may be a module, or a script for a web page.
// Parameters and constants with names such as rows and COLS are given each board's size.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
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
  "The boards have several sizes, and none is square. Use grid.length and grid[0].length.";
const SIDES = ["rows", "columns", "height", "width"];

/** Says why your function cannot be called. */
class CannotCall extends Error {}

/** @type {unknown} What ended the last run of your file early. Your function may work all the same. */
let loadingError;

/** Your program runs in a thread of its own, so that a loop with no end can be stopped. */
async function testNextGeneration() {
  // Its printing would bury the report, so that shows only with: node life.test.mjs
  const worker = new Worker(THIS_FILE, { stdout: "NODE_TEST_CONTEXT" in process.env });
  worker.stdout.resume();
  const problem = await new Promise((answer) => {
    worker.on("message", answer);
    worker.on("error", (error) => answer(`${FILE} stopped.\n${describe(error)}`));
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
  silenceSurroundings();

  // Each kind of board is tried, and your function is judged by the one that suits it best.
  const attempts = [];
  const errors = [];
  for (const cellType of [Number, Boolean]) {
    for (const isXFirst of [false, true]) {
      try {
        attempts.push(await resultsOf(cellType, isXFirst));
      } catch (error) {
        if (error instanceof CannotCall) return error.message + loadingProblem();
        errors.push(error);
      }
    }
  }
  if (attempts.length === 0) {
    const advice = /properties of undefined/.test(`${errors[0]}`) ? `\n${ANY_SIZE}` : "";
    return `${FUNCTION} failed.\n${describe(errors[0])}${loadingProblem() || advice}`;
  }
  if (attempts.some((results) => JSON.stringify(results) === JSON.stringify(EXPECTED))) return null;
  const explained = attempts.find((results) => fingerprint(results) in MISTAKES);
  const best = explained ?? attempts.find((results) => `${results}`.includes("#")) ?? attempts[0];
  return report(best) + loadingProblem();
}

function loadingProblem() {
  if (!loadingError) return "";
  return `\n\n${FILE} stopped while it was loading.\n${describe(loadingError)}\n${GUARD}`;
}

/** Your program has no page here, and no timers. */
function silenceSurroundings() {
  /** @type {any} Whatever is done to this, nothing happens. */
  const nothing = new Proxy(() => nothing, {
    get(_, key) {
      if (key === Symbol.iterator) return () => [].values();
      return key === Symbol.toPrimitive ? () => 0 : nothing;
    },
    set: () => true,
  });
  const ofThePage = ["document", "addEventListener", "alert", "prompt", "requestAnimationFrame"];
  for (const name of [...ofThePage, "setInterval", "setTimeout"]) {
    Object.assign(globalThis, { [name]: nothing });
  }
  Object.assign(globalThis, { window: globalThis });
  process.exit = () => {
    throw new Error("it calls process.exit");
  };
}

/**
 * Runs your file with these sizes in its constants, and gives your function.
 * @param {Record<string, number>} sizes
 * @returns {Promise<Function>}
 */
async function load(sizes) {
  const text = readFileSync(YOUR_FILE, "utf8").replace(/^\uFEFF?#!.*/, "");
  const source = prepared(text, sizes);
  const module = { exports: /** @type {any} */ ({}) };
  loadingError = undefined;
  try {
    if (/^\s*(import|export)\b/m.test(text)) module.exports = await import(moduleUrl(source));
    else {
      const parameters = ["require", "module", "exports"];
      const script = compileFunction(source, parameters, { filename: YOUR_FILE });
      script(createRequire(YOUR_FILE), module, module.exports);
    }
  } catch (error) {
    if (error instanceof SyntaxError) {
      throw new CannotCall(
        `${FILE} has a syntax error: ${error.message}. See where with: node ${FILE}`,
      );
    }
    loadingError = error;
  }
  const declared = /** @type {any} */ (globalThis).findYourFunction?.();
  const { exports } = module;
  const step = declared ?? exports[FUNCTION] ?? exports.default ?? exports;
  if (typeof step === "function") return step;
  const advice =
    "Set FUNCTION at the top of this test file. It must be outside any class or function.";
  throw new CannotCall(`${FILE} has no function ${FUNCTION}. ${advice}`);
}

/**
 * Turns a top-level `const ROWS = 20` into `const ROWS = 5, unused_ROWS = 20`, and defines
 * `findYourFunction`. That goes first, so that it works even if a later line fails.
 * @param {string} text
 * @param {Record<string, number>} sizes
 */
function prepared(text, sizes) {
  const earlierNames = String.raw`(([^()[\]{}\n;]|\([^()\n]*\)|,\s+)*,\s*)?`;
  const declaration = `(?<=^(export )?(const|let|var) +${earlierNames})`;
  const names = RegExp(String.raw`${declaration}\w+(?= *([,;]|$|=(?! *[[{])))`, "gm");
  let resets = "";
  const sized = text.replace(names, (name) => {
    // A short name in lower case, such as row or n, is more likely a counter.
    if (!(roleOf(name) in sizes) || (name.length <= 3 && /[a-z]/.test(name))) return name;
    const assignment = `${name} = ${sizes[roleOf(name)]}`;
    resets += `try { ${assignment} } catch {}`; // Your program may have set it again.
    return `${assignment}, unused_${name}`;
  });
  const strict = /^\s*["']use strict/m.test(text) ? '"use strict";' : "";
  const finder = `() => { ${resets} try { return ${FUNCTION} } catch {} }`;
  return `${strict} globalThis.findYourFunction = ${finder}; ${sized}`;
}

/**
 * An address that holds a module's text. What it imports must then have a full address too.
 * @param {string} source
 */
function moduleUrl(source) {
  const url = pathToFileURL(YOUR_FILE);
  const resolved = source.replace(
    /(?<=\b(?:from|import) *)["']([\w@.][^"'\s]*)["'](?=;|\s*$)/gm,
    (_, name) =>
      JSON.stringify(name.startsWith(".") ? new URL(name, url) : import.meta.resolve(name)),
  );
  return `data:text/javascript,${encodeURIComponent(`${resolved}\n//# sourceURL=${url}`)}`;
}

/** @param {string} name */
function roleOf(name) {
  const plain = name.replaceAll("_", "").toLowerCase();
  return Object.keys(ROLES).find((role) => RegExp(`^(${ROLES[role]})$`).test(plain)) ?? "";
}

/**
 * What each parameter stands for. One with no role keeps its default.
 * @param {Function} step
 */
function parameterRoles(step) {
  const list = /^\w+(?= *=>)|(?<=\()[^)]*/.exec(`${step}`.replace(/\/\*.*?\*\/|\/\/.*/g, ""));
  const names = `${list}`.split(",").map((it) => it.split("=")[0].trim());
  if (!names[0]) {
    throw new CannotCall(`${FUNCTION} takes no board. Give it the board as a parameter.`);
  }
  const roles = names.map((name) => roleOf(name).replace("pixels", ""));
  roles[Math.max(roles.indexOf(""), 0)] = "board";
  const hasBothSides = roles.filter((role) => SIDES.includes(role)).length > 1;
  const given = roles.map((role) => (SIDES.includes(role) && !hasBothSides ? "" : role));
  const needed = names.find((_, at) => at < step.length && !given[at]);
  const advice = "It can be given only the board, and both its rows and its columns.";
  if (needed) throw new CannotCall(`${FUNCTION} needs ${needed}. ${advice}`);
  return given;
}

/**
 * @param {(isAlive: boolean) => number | boolean} cellType
 * @param {boolean} isXFirst
 */
async function resultsOf(cellType, isXFirst) {
  /** @param {Picture} picture */
  const boardOf = (picture) => picture.map((row) => [...row].map((it) => cellType(it === "#")));
  /** @type {Picture[]} */
  const results = [];
  /** @type {unknown[][]} */
  let board = [];
  /** @type {Function | undefined} */
  let step;
  for (const [at, start] of STARTS.entries()) {
    const [rows, columns] = [start.length, start[0].length];
    const [height, width] = isXFirst ? [columns, rows] : [rows, columns];
    const sizes = { rows, columns, height, width };
    // A cell is one pixel wide, so that WIDTH / CELL_SIZE is the board's width.
    if (!step || rows !== STARTS[at - 1].length) step = await load({ ...sizes, pixels: 1 });
    // If the last result is this start, the game goes on, as in: grid = step(grid)
    if (`${results.at(-1)}` !== `${start}`) board = boardOf(start);
    const output = boardOf(start.map(() => ".".repeat(columns)));
    /** @type {Record<string, unknown>} */
    const values = { ...sizes, board, output };
    const roles = parameterRoles(step);
    const result = step(...roles.map((role) => values[role]));
    if (Array.isArray(result)) board = result;
    else if (roles.includes("output") && `${pictureOf(board)}` === `${start}`) board = output;
    results.push(pictureOf(board));
  }
  return results;
}

/** @param {unknown[][]} board */
const pictureOf = (board) => Array.from(board, (row) => Array.from(row, markOf).join(""));

/** @param {unknown} cell */
function markOf(cell) {
  if (cell === 1 || cell === true) return "#";
  if (cell === 0 || cell === false) return ".";
  throw `A cell of the result is ${inspect(cell)}, not 0, 1, false or true.`;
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

/** @type {Record<string, string>} What a name stands for, in lower case and without underscores. */
const ROLES = {
  // $ROLES
};

/** @type {string[][]} Each line has a row of the start, and then that row one generation later. */
const BOARDS = [
  // $BOARDS
];
const STARTS = BOARDS.map((board) => board.map((line) => line.split(/ +/)[0]));
const EXPECTED = BOARDS.map((board) => board.map((line) => line.split(/ +/)[1]));

/** @type {Record<string, string>} The fingerprint of what each classic mistake gives, or two together. */
const MISTAKES = {
  // $MISTAKES
};

if (isMainThread) test("next generation", testNextGeneration);
else parentPort?.postMessage(await findProblem());
