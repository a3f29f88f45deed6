// Runs test files with Node's own runner.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { inRoot } from "./paths.js";
import { run } from "./programs.js";

/**
 * Lists a folder's test files, since Node 20 expands no wildcards.
 * @param {string} folder
 */
export function testsIn(folder) {
  return readdirSync(inRoot(folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(folder, name));
}

/**
 * @param {string[]} files
 * @param {NodeJS.ProcessEnv} env
 */
export function testInNode(files, env = process.env) {
  // Left to itself, Node keeps a core free.
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, [...flags, ...files], { env });
}
