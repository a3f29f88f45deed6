// `lifetank grade`: runs students' programs on test boards, and marks their output.

import { availableParallelism } from "node:os";
import { Universe } from "../engine.js";
import { EXIT_WRONG_ANSWER, print, printable, withProgress } from "../terminal.js";
import { commandFrom } from "./command.js";
import { functionTester } from "./functions/functions.js";
import { programTester } from "./programs.js";
import { noSandbox, systemSandbox } from "./sandbox/sandbox.js";
import { submissionsIn } from "./submissions/submissions.js";

/** @import { TestSuite, Grade, InputForm } from "../../www/shim/protocol.js" */
/** @import { Work } from "./submissions/submissions.js" */
/**
 * A way to test a submission: as a whole program, or by one of its functions.
 * @typedef {object} Tester
 * @property {(work: Work | { failure: string }) => Promise<() => Grade>} test runs it, and gives
 * the function that marks it
 * @property {() => string[]} descriptions what each test gives the submission
 */
/**
 * @typedef {object} Options
 * @property {string} [run]
 * @property {string} [function]
 * @property {InputForm} input
 * @property {string} rule
 * @property {number} timeout
 * @property {boolean} sandbox
 * @property {string} [user]
 * @property {true} [wrap]
 * @property {true} [gradescope]
 */

/**
 * @param {string[]} paths
 * @param {Options} options
 */
export async function grade(paths, options) {
  const { run, function: functionName, input, rule, timeout, wrap, user, gradescope } = options;
  if (gradescope && paths.length > 1) throw new Error("--gradescope takes one file or folder");
  if (user && options.sandbox) throw new Error("--user goes with --no-sandbox");
  const command = run === undefined ? undefined : commandFrom(run);
  /** @type {TestSuite} */
  const suite = { rule, input, edges: wrap ? "wrap" : "walls" };

  const sandbox = options.sandbox ? await systemSandbox(paths) : noSandbox(user);
  const tester = command
    ? await programTester(command, sandbox, suite, timeout)
    : functionTester(`${functionName}`, sandbox, suite, timeout);
  const submissions = submissionsIn(paths, {
    functionName,
    innerPath: command?.innerPath,
    isOneStudent: gradescope,
  });

  // Marking blocks this thread, which could make a running program time out, so it comes after.
  const markers = await inParallel("Running the programs", submissions, ({ read }) =>
    tester.test(read()),
  );
  const grades = await inParallel("Marking", markers, (mark) => mark());

  if (grades.some(({ passed, tests }) => passed < tests.length))
    process.exitCode = EXIT_WRONG_ANSWER;
  if (gradescope)
    return print(`${JSON.stringify(forGradescope(grades[0], tester.descriptions()), null, 2)}\n`);
  const rows = grades.map(({ passed, tests, diagnosis }, index) =>
    [submissions[index].name, passed, tests.length, diagnosis].map((field) =>
      printable(`${field}`),
    ),
  );
  const heading = ["file", "passed", "tests", "diagnosis"];
  await print(Universe.ask_static({ text_csv: { rows: [heading, ...rows] } }));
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
 * @param {string[]} descriptions
 */
function forGradescope({ tests, diagnosis }, descriptions) {
  return {
    output: diagnosis || "Every test passed.",
    output_format: "text",
    test_output_format: "text",
    tests: tests.map(({ is_passed, remark }, index) => ({
      name: `Board ${index + 1}`,
      score: Number(is_passed),
      max_score: 1,
      status: is_passed ? "passed" : "failed",
      output: is_passed ? remark : `${remark}\n\n${descriptions[index]}`,
    })),
  };
}
