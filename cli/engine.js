// Starts the wasm, and runs its long jobs with progress on the terminal.

import init, {
  BoardFigureJob,
  Opening,
  Universe,
  Writing,
  ZipFile,
} from "../scripts/node-entry.js";
import { withProgress } from "./terminal.js";

/** @import { Origin, TaskCommand } from "../www/shim/protocol.js" */

await init();

export { BoardFigureJob, Universe, Writing, ZipFile };

/**
 * @param {string} name what the progress line calls the source
 * @param {Origin} origin
 */
export async function open(name, origin) {
  return finishJob(`Opening ${name}`, new Opening(origin));
}

/**
 * @template Result
 * @param {string} label
 * @param {{ work(): Result | undefined, progress(): number }} job
 * @returns {Promise<Result>}
 */
export function finishJob(label, job) {
  return withProgress(label, (report) => {
    for (;;) {
      const result = job.work();
      if (result !== undefined) return result;
      report(job.progress());
    }
  });
}

/**
 * Runs a task to its end. Throws if it stops early.
 * @param {Universe} universe
 * @param {TaskCommand} task
 */
export async function runTask(universe, task) {
  universe.send({ task });
  let progress = universe.ask("progress");
  await withProgress(progress?.label ?? "", (report) => {
    for (; progress; progress = universe.ask("progress")) {
      report(progress.share);
      universe.send({ task: "work" });
    }
  });
  const stopMessage = universe.ask("stop_message");
  if (stopMessage) throw new Error(stopMessage);
}
