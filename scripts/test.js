// `npm test`: sets up, builds and runs every suite, quickest first.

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

  announce("Testing the Rust crate");
  run("cargo", ["test", "--test", "native"]);

  announce("Testing the library in Node");
  testInNode(testsIn("tests/library"));

  ensureChromium();
  announce("Testing the page in Chromium");
  runFromPackage("@playwright/test", "playwright", ["test"]);
});
