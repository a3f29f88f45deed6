// Reports on a student's JavaScript function: `driver.js PARSER FILE NAME`, with the plan as
// input. The crate's `learn::check::function` describes the plan and the report.

import { readFileSync, writeSync } from "node:fs";
import { inspect } from "node:util";
import { CannotCall, Program } from "./program.js";
import { parameterNames } from "./syntax.js";

/** @import { Sizes, Step } from "./program.js" */
/** @typedef {{ container: string, cells: string, row: (cells: number[]) => unknown }} Form */

const MAX_FIELD_LENGTH = 400;

/** @type {Form[]} */
const PLAIN_FORMS = [
  { container: "arrays", cells: "numbers", row: (cells) => [...cells] },
  { container: "arrays", cells: "booleans", row: (cells) => cells.map(Boolean) },
];
/** @type {Form} */
const TYPED_FORM = {
  container: "typed arrays",
  cells: "numbers",
  row: (it) => Uint8Array.from(it),
};

const [path, name] = process.argv.slice(3);
const plan = readFileSync(0, "utf8")
  .split("\n")
  .map((line) => line.split("\t"));
const tests = plan
  .filter(([word]) => word === "test")
  .map(([, steps, rows]) => ({
    steps: Number(steps),
    start: rows.split("/").map((row) => Array.from(row, Number)),
  }));
const exit = process.exit.bind(process);

try {
  report();
} catch (error) {
  if (!(error instanceof CannotCall)) throw error;
  say(...error.fields);
}
// What the student's code left waiting must not run.
exit(0);

function report() {
  const program = new Program(path, name, roleOf);
  const roles = parameterRoles(program.sized(sizesOf(tests[0].start, false)).method);
  for (const board of program.globalBoards()) say("global", board);
  const names = Object.keys(program.sizeNames);
  if (names.length > 0) say("sizes", names.join(", "));
  const hasSides = [...roles, ...Object.values(program.sizeNames)].some(
    (role) => role === "width" || role === "height",
  );
  let hasReturned = false;
  for (const form of [...PLAIN_FORMS, TYPED_FORM]) {
    if (form === TYPED_FORM && hasReturned) return;
    for (const isXFirst of hasSides ? [false, true] : [false]) {
      say("form", form.container, form.cells);
      for (const { start, steps } of tests) {
        say("test");
        const sizes = sizesOf(start, isXFirst);
        if (reportCalls(program.sized(sizes), roles, sizes, form, start, steps)) hasReturned = true;
      }
    }
  }
}

/**
 * Reports each step of one test, and returns whether the function returned at all.
 * @param {Step} step
 * @param {(string | undefined)[]} roles
 * @param {Sizes} sizes
 * @param {Form} form
 * @param {number[][]} start
 * @param {number} steps
 */
function reportCalls({ holder, method }, roles, sizes, form, start, steps) {
  /** @type {unknown} */
  let board = start.map(form.row);
  for (let step = 0; step < steps; step++) {
    const output = start.map((row) => form.row(row.map(() => 0)));
    /** @type {Record<string, unknown>} */
    const values = { ...sizes, board, output };
    const before = JSON.stringify(board);
    let returned;
    try {
      returned = method.apply(
        holder,
        roles.map((role) => role && values[role]),
      );
    } catch (error) {
      say("crash", describe(error));
      return step > 0;
    }

    if (rowsOf(returned)) board = returned;
    else if (JSON.stringify(board) === before && roles.includes("output")) board = output;
    else if (JSON.stringify(board) === before && returned !== undefined) {
      say("value", shown(returned));
      return true;
    }
    const rows = rowsOf(board) ?? [];
    const fault = faultOf(rows, start);
    if (fault) {
      say(...fault);
      return true;
    }
    const cells = rows.flat().some((cell) => typeof cell === "boolean") ? "booleans" : "numbers";
    const digits = rows.map((row) => row.map(Number).join("")).join("/");
    say("board", board === returned ? form.container : "nothing", cells, digits);
  }
  return true;
}

/**
 * @param {unknown[][]} rows
 * @param {number[][]} start
 */
function faultOf(rows, start) {
  const lengths = rows.map((row) => row.length).sort((one, other) => one - other);
  if (rows.length !== start.length || lengths.some((length) => length !== start[0].length)) {
    return ["shape", rows.length, lengths[0] ?? 0, lengths.at(-1) ?? 0];
  }
  for (const [row, cells] of rows.entries()) {
    const column = cells.findIndex((it) => it !== 0 && it !== 1 && typeof it !== "boolean");
    if (column >= 0) return ["cell", row, column, shown(cells[column])];
  }
}

/**
 * A copy of a board's rows, if the value is a board.
 * @param {unknown} value
 * @returns {unknown[][] | undefined}
 */
function rowsOf(value) {
  if (!Array.isArray(value)) return;
  const rows = Array.from(value);
  const isBoard = rows.every((row) => Boolean(Array.isArray(row) || ArrayBuffer.isView(row)));
  return isBoard ? rows.map((row) => Array.from(row)) : undefined;
}

/**
 * What each parameter stands for. One without a role keeps its default.
 * @param {Function} method
 */
function parameterRoles(method) {
  const parameters = parameterNames(method);
  const roles = parameters.map(({ name }) =>
    roleOf(name) === "pixels" ? undefined : roleOf(name),
  );
  const sides = [...roles.keys()].filter((at) => roles[at] && roles[at] !== "output");
  const unnamed = roles.indexOf(undefined);
  if (roles.length === 0 || (unnamed < 0 && sides.length > 1 && roles[0] !== "output")) {
    throw new CannotCall("boardless");
  }
  roles[Math.max(unnamed, 0)] = "board";
  return parameters.map(({ name, isRequired }, at) => {
    const isLoneSide = sides.length === 1 && sides[0] === at && roles[at] !== "board";
    if (roles[at] && !isLoneSide) return roles[at];
    if (!isRequired) return undefined;
    throw new CannotCall("needs", name);
  });
}

/** @param {string} name */
function roleOf(name) {
  const plain = name.replaceAll("_", "").toLowerCase();
  return plan.find(([word, , it]) => word === "role" && RegExp(`^(${it})$`).test(plain))?.[1];
}

/**
 * @param {number[][]} board
 * @param {boolean} isXFirst
 * @returns {Sizes}
 */
function sizesOf(board, isXFirst) {
  const [rows, columns] = [board.length, board[0].length];
  const [width, height] = isXFirst ? [rows, columns] : [columns, rows];
  return { rows, columns, width, height, pixels: 1 };
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return shown(error);
  const line = error.stack?.split(`${path}:`)[1]?.match(/^\d+/);
  return `${error.name}: ${error.message.split("\n")[0]}${line ? ` (line ${line})` : ""}`;
}

/** @param {unknown} value */
function shown(value) {
  return inspect(value, { depth: 1, maxArrayLength: 4, maxStringLength: 20 });
}

/** @param {unknown[]} fields */
function say(...fields) {
  const texts = fields.map((it) => `${it}`.replace(/\s+/g, " ").slice(0, MAX_FIELD_LENGTH));
  writeSync(1, `${texts.join("\t")}\n`);
}
