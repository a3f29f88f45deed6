// `npm test`: sets up, builds and runs every suite, quickest first.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { runFromPackage } from "./lib/packages.js";
import { inRoot } from "./lib/paths.js";
import { run } from "./lib/programs.js";
import { setUp } from "./lib/setup.js";
import { announce, task } from "./lib/task.js";

const LIBRARY_TESTS = "tests/library";

await task(async () => {
  setUp();
  const { buildDist } = await import("./lib/dist.js");
  const { ensureChromium } = await import("./lib/chromium.js");
  await buildDist();

  announce("Testing the Rust crate");
  run("cargo", ["test"]);

  announce("Testing the library in Node");
  // Left to itself, Node keeps a core free.
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, [...flags, ...libraryTests()]);

  ensureChromium();
  announce("Testing the page in Chromium");
  runFromPackage("@playwright/test", "playwright", ["test"]);
});

/** Listed here because Node 20 expands no wildcards. */
function libraryTests() {
  return readdirSync(inRoot(LIBRARY_TESTS))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(LIBRARY_TESTS, name));
}
