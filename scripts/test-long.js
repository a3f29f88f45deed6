// `npm run test:long`: the sweeps that are too long for `npm test`, which runs a sample of each.

import { runFromPackage } from "./lib/packages.js";
import { run } from "./lib/programs.js";
import { setUp } from "./lib/setup.js";
import { announce, task } from "./lib/task.js";

await task(async () => {
  setUp();
  const { buildDist } = await import("./lib/dist.js");
  const { ensureChromium } = await import("./lib/chromium.js");
  await buildDist();

  announce("Calling the library at random");
  run(process.execPath, ["--test", "--test-reporter=spec", "tests/library/random-calls.test.js"], {
    env: { FUZZ_ROUNDS: "10", FUZZ_SEED: "2", ...process.env },
  });

  ensureChromium();
  announce("Sweeping the page in Chromium");
  process.env.LIFETANK_LONG = "true";
  runFromPackage("@playwright/test", "playwright", ["test"]);
});
