// The page's wasm, started, and its long work.

import init, { Opening, Universe } from "../scripts/node-entry.js";
import { withProgress } from "./terminal.js";

/** @import { Origin, TaskCommand } from "../www/core/protocol.js" */

await init();

export { Universe };

/**
 * @param {string} name as messages call it
 * @param {Origin} origin
 */
export function open(name, origin) {
  return withProgress(`Opening ${name}`, (report) => {
    const opening = new Opening(origin);
    for (;;) {
      const universe = opening.work();
      if (universe) return universe;
      report(opening.progress());
    }
  });
}

/**
 * Works on a task until it ends.
 * @param {Universe} universe
 * @param {TaskCommand} task
 */
export async function perform(universe, task) {
  universe.send({ task });
  let progress = universe.ask("progress");
  await withProgress(progress?.label ?? "", (report) => {
    for (; progress; progress = universe.ask("progress")) {
      report(progress.share);
      universe.send({ task: "work" });
    }
  });
  const shortfall = universe.ask("shortfall");
  if (shortfall) throw new Error(shortfall);
}
