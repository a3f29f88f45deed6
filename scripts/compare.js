// `npm run compare -- [--seed N] [--rounds N] [--record]`: nothing released may change, so this
// build and the release take the same seeded steps, and must show the same after each.
// `--record` writes the sample that `npm test` replays, instead.

import { parseArgs } from "node:util";
import { cases } from "./compare/cases.js";
import { isReadAnew } from "./compare/corrections.js";
import { described, firstDifference, shortened } from "./compare/difference.js";
import { openLibrary, play } from "./compare/play.js";
import { SAMPLE, writeSample } from "./compare/sample.js";
import { buildLibrary } from "./lib/library.js";
import { DIST } from "./lib/paths.js";
import { RELEASE, releaseDist } from "./lib/release.js";
import { setUp } from "./lib/setup.js";
import { printTable } from "./lib/table.js";
import { announce, Failure, task } from "./lib/task.js";

/** @import { Case } from "./compare/cases.js" */
/** @import { Library, Sight } from "./compare/play.js" */

const USAGE = "Usage: npm run compare -- [--seed N] [--rounds N] [--record]";

/** Shortening plays a case many times over, and one fault can show in thousands. */
const MOST_SHORTENED = 30;

await task(async (words) => {
  const { record, ...plan } = readOptions(words);
  setUp();
  const release = await openLibrary(await releaseDist());
  buildLibrary();
  const present = await openLibrary(DIST);
  if (record) {
    console.log(`Wrote ${writeSample(present, cases(release, plan))} cases to ${SAMPLE}.`);
    return;
  }
  announce(`Comparing with ${RELEASE}: seed ${plan.seed}, ${plan.rounds} rounds`);
  const differences = compare(release, present, cases(release, plan));
  if (differences > 0) throw new Failure(`${differences} cases differ from the release.`);
  console.log("\nNothing differs.");
});

/** @param {string[]} args */
function readOptions(args) {
  try {
    const { values } = parseArgs({
      args,
      options: {
        seed: { type: "string" },
        rounds: { type: "string" },
        record: { type: "boolean" },
      },
    });
    const { seed = "1", rounds = "1200", record = false } = values;
    if (!/^\d+$/.test(seed) || !/^[1-9]\d*$/.test(rounds)) throw new Failure(USAGE);
    return { seed: Number(seed), rounds: Number(rounds), record };
  } catch {
    throw new Failure(USAGE);
  }
}

/**
 * Prints each difference and a table, and returns how many there were.
 * @param {Library} release
 * @param {Library} present
 * @param {Iterable<Case & { released: Sight[] }>} cases
 */
function compare(release, present, cases) {
  /** @type {Record<string, Record<string, number>>} */
  const tallies = {};
  let differences = 0;
  for (const { kind, round, steps, released } of cases) {
    tallies[kind] ??= { cases: 0, opened: 0, steps: 0, "read anew": 0, differ: 0 };
    const tally = tallies[kind];
    tally.cases++;
    tally.opened += Number(released.length > 1);
    tally.steps += released.length;

    const sights = play(present, steps);
    const found = firstDifference(steps, released, sights);
    if (!found) continue;
    if (isReadAnew(kind, released, sights)) {
      tally["read anew"]++;
      continue;
    }
    tally.differ++;
    const difference = ++differences > MOST_SHORTENED ? found : shortened(found, release, present);
    console.log(`\nRound ${round}, ${kind}:\n${described(difference)}`);
  }
  printTable(
    Object.entries(tallies).map(([kind, tally]) => ({
      kind,
      ...Object.fromEntries(Object.entries(tally).map(([name, count]) => [name, `${count}`])),
    })),
  );
  return differences;
}
