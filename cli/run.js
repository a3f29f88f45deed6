// `lifetank run`

import { perform } from "./engine.js";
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
  // A format that does not suit the world is refused before the long work.
  try {
    universe.save(to);
  } catch (error) {
    throw new Error(`${/** @type {Error} */ (error).message}. Try --to scene or --to counts.`);
  }
  await perform(universe, { go_to: `${universe.generation() + steps}` });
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
