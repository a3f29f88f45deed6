// `lifetank run`: steps a board, and prints it or its counts.

import { runTask } from "./engine.js";
import { openSource } from "./source.js";
import { print, withProgress } from "./terminal.js";

/** @import { FormatName, Universe } from "../dist/lifetank.js" */

/**
 * @param {string} source
 * @param {{ steps: bigint, to: FormatName | "counts", set?: Record<string, string> }} options
 */
export async function run(source, { steps, to, set }) {
  const universe = await openSource(source, set);
  if (to === "counts") return printCounts(universe, steps);
  // A trial save refuses a format that this world lacks before any time is spent on steps.
  try {
    universe.save(to);
  } catch (error) {
    throw new Error(`${/** @type {Error} */ (error).message}. Try --to scene or --to counts.`);
  }
  await runTask(universe, { go_to: `${universe.generation() + steps}` });
  await print(universe.save(to));
}

/**
 * @param {Universe} universe
 * @param {bigint} steps
 */
function printCounts(universe, steps) {
  return withProgress("Running", async (report) => {
    await print(universe.ask({ counts_csv: { has_heading: true } }));
    for (let step = 0; step < steps; step++) {
      universe.step();
      await print(universe.ask({ counts_csv: { has_heading: false } }));
      if (!process.stdout.isTTY) report(step / Number(steps));
    }
  });
}
