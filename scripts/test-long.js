// `npm run test:long`: the sweeps and the slow cases that `npm test` leaves out.

import { testInNode, testsIn } from "./lib/node-tests.js";
import { runFromPackage } from "./lib/packages.js";
import { run } from "./lib/programs.js";
import { setUp } from "./lib/setup.js";
import { announce, task } from "./lib/task.js";

await task(async () => {
  setUp();
  const { buildDist } = await import("./lib/dist.js");
  const { ensureChromium } = await import("./lib/chromium.js");
  await buildDist();

  announce("Fuzzing the readers");
  run("cargo", ["test", "--test", "fuzz"]);

  announce("Sweeping the library in Node");
  const files = ["tests/library/random-calls.test.js", ...testsIn("tests/library/long")];
  testInNode(files, { FUZZ_ROUNDS: "10", FUZZ_SEED: "2", ...process.env });

  ensureChromium();
  announce("Sweeping the page in the browsers");
  process.env.LIFETANK_LONG = "true";
  runFromPackage("@playwright/test", "playwright", ["test"]);
});
