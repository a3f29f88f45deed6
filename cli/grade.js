// `lifetank grade`: runs students' programs on test boards, and marks their output.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { commandFrom } from "./command.js";
import { Universe } from "./engine.js";
import { runProgram } from "./run-program.js";
import { EXIT_WRONG_ANSWER, print, printable, withProgress } from "./terminal.js";

/** @import { TestSuite, Grade, InputForm, TestRun } from "../www/shim/protocol.js" */
/**
 * @typedef {object} Options
 * @property {string} run
 * @property {InputForm} input
 * @property {string} rule
 * @property {number} timeout
 * @property {true} [wrap]
 * @property {true} [gradescope]
 */

/**
 * @param {string[]} files
 * @param {Options} options
 */
export async function grade(files, { run, input, rule, timeout, wrap, gradescope }) {
  if (gradescope && files.length > 1) throw new Error("--gradescope takes one file");
  const commandFor = commandFrom(run);
  /** @type {TestSuite} */
  const suite = { rule, input, edges: wrap ? "wrap" : "walls" };
  const inputs = Universe.ask_static({ test_inputs: { suite } });

  // Marking blocks this thread, which could make a running program time out, so it comes after.
  const runsByFile = await inParallel("Running the programs", files, (file) =>
    runTests(file, commandFor(file), inputs, timeout),
  );
  const grades = await inParallel("Marking", runsByFile, (runs) =>
    Universe.ask_static({ grade: { suite, runs } }),
  );

  if (grades.some(({ passed, tests }) => passed < tests.length))
    process.exitCode = EXIT_WRONG_ANSWER;
  if (gradescope) return print(`${JSON.stringify(forGradescope(grades[0], inputs), null, 2)}\n`);
  const rows = grades.map(({ passed, tests, diagnosis }, index) =>
    [files[index], passed, tests.length, diagnosis].map((field) => printable(`${field}`)),
  );
  const heading = ["file", "passed", "tests", "diagnosis"];
  await print(Universe.ask_static({ text_csv: { rows: [heading, ...rows] } }));
}

/**
 * Runs one program on each input, but stops once it exceeds the time or output limit.
 * @param {string} file
 * @param {string[]} command
 * @param {string[]} inputs
 * @param {number} timeout
 * @returns {Promise<TestRun[]>}
 */
async function runTests(file, command, inputs, timeout) {
  if (!existsSync(file)) return [{ failure: "There is no such file." }];
  const runs = [];
  for (const input of inputs) {
    const { output, failure, wasStopped } = await runProgram(command, input, timeout).catch(
      (error) => {
        const isStudentsFile = command[0].startsWith(resolve(file));
        if (!isStudentsFile) throw new Error(`cannot start ${command[0]} (${error.code})`);
        return { output: null, failure: `It cannot be started (${error.code}).`, wasStopped: true };
      },
    );
    runs.push(output ? { output } : { failure: `${failure}` });
    if (wasStopped) break;
  }
  return runs;
}

/**
 * Works on as many items at once as there are cores.
 * @template Item, Result
 * @param {string} label
 * @param {Item[]} items
 * @param {(item: Item) => Result | Promise<Result>} work
 */
async function inParallel(label, items, work) {
  /** @type {Result[]} */
  const results = [];
  const queue = items.entries();
  let done = 0;
  await withProgress(label, (report) => {
    const worker = async () => {
      for (const [index, item] of queue) {
        results[index] = await work(item);
        report(++done / items.length);
      }
    };
    return Promise.all(Array.from({ length: availableParallelism() }, worker));
  });
  return results;
}

/**
 * @param {Grade} grade
 * @param {string[]} inputs
 */
function forGradescope({ tests, diagnosis }, inputs) {
  return {
    output: diagnosis || "Every test passed.",
    output_format: "text",
    test_output_format: "text",
    tests: tests.map(({ is_passed, remark }, index) => ({
      name: `Board ${index + 1}`,
      score: Number(is_passed),
      max_score: 1,
      status: is_passed ? "passed" : "failed",
      output: is_passed ? remark : `${remark}\n\nThe input was:\n${inputs[index]}`,
    })),
  };
}
