// `grade --run`: gives a whole program each test on its standard input, and takes what it prints.

import { join } from "node:path";
import { Universe } from "../engine.js";
import { runnerFor } from "./runner.js";

/** @import { TestSuite } from "../../www/shim/protocol.js" */
/** @import { Command } from "./command.js" */
/** @import { Tester } from "./grade.js" */
/** @import { Sandbox } from "./sandbox/sandbox.js" */
/** @import { Work } from "./submissions/submissions.js" */

/**
 * Its test runs a program on each input, but stops once it passes a limit.
 * @param {Command} command
 * @param {Sandbox} sandbox
 * @param {TestSuite} suite
 * @param {number} seconds
 * @returns {Promise<Tester>}
 */
export async function programTester(command, sandbox, suite, seconds) {
  const inputs = Universe.ask_static({ test_inputs: { suite } });
  const run = await runnerFor(command.program, sandbox, command.namedFiles);

  /** @param {Work | { failure: string }} found */
  async function runsOf(found) {
    if ("failure" in found) return [found];
    const work = unwrapped(found);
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
  }

  return {
    async test(work) {
      const runs = await runsOf(work);
      return () => Universe.ask_static({ grade: { suite, runs } });
    },
    descriptions: () => inputs.map((input) => `The input was:\n${input}`),
  };
}

/**
 * Takes the files out of any folder that holds them all, as a zip often has. The program then
 * starts where its student started it, and finds its data files.
 * @param {Work} work
 * @returns {Work}
 */
function unwrapped({ files, main }) {
  const folder = `${main.split("/")[0]}/`;
  if (![...files.keys()].every((path) => path.startsWith(folder))) return { files, main };
  return unwrapped({
    files: new Map([...files].map(([path, bytes]) => [path.slice(folder.length), bytes])),
    main: main.slice(folder.length) || ".",
  });
}
