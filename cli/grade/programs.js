// `grade --run`: gives a whole program each test on its standard input, and takes what it prints.

import { join } from "node:path";
import { runnerFor } from "./runner.js";

/** @import { TestRun } from "../../www/shim/protocol.js" */
/** @import { Command } from "./command.js" */
/** @import { Sandbox } from "./sandbox/sandbox.js" */
/** @import { Work } from "./submissions/submissions.js" */

/**
 * Makes a function that runs a program on each input, but stops once it passes a limit.
 * @param {Command} command
 * @param {Sandbox} sandbox
 * @param {string[]} inputs
 * @param {number} seconds
 * @returns {Promise<(work: Work) => Promise<TestRun[]>>}
 */
export async function programTester(command, sandbox, inputs, seconds) {
  const run = await runnerFor(command.program, sandbox, command.namedFiles);
  return async (work) => {
    // A full path cannot be mistaken for an option.
    const argumentsIn = (/** @type {string} */ folder) =>
      command.argumentsFor(join(folder, work.main));
    const runs = [];
    for (const input of inputs) {
      const { output, failure, wasStopped } = await run(work, argumentsIn, input, seconds);
      if (failure) runs.push({ failure });
      else runs.push(output.length > 0 ? { output } : { failure: "It printed nothing." });
      if (wasStopped) break;
    }
    return runs;
  };
}
