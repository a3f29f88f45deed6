// `npm run bench`: prints every table in benches/. `npm run bench -- NAME` prints one.

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { inRoot } from "../../scripts/lib/paths.js";
import { setUp } from "../../scripts/lib/setup.js";
import { Failure, task } from "../../scripts/lib/task.js";
import { describeHardware } from "./hardware.js";

const TABLES = readdirSync(inRoot("benches"))
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"));

await task(async (names) => {
  const unknown = names.find((name) => !TABLES.includes(name));
  if (unknown) throw new Failure(`No table is called "${unknown}". Try: ${TABLES.join(", ")}.`);

  setUp();
  const { buildDist } = await import("../../scripts/lib/dist.js");
  await buildDist();
  console.log(`\n${describeHardware()}`);
  for (const name of names.length > 0 ? names : TABLES) {
    const { default: printBenchmark } = await import(`../${name}.js`);
    await printBenchmark();
  }
});
