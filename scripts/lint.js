// `npm run lint`: checks the Rust and the JavaScript. `npm run test:python` checks the Python.

import { clippy, runChecks } from "./lib/checks.js";
import { buildLibrary } from "./lib/library.js";
import { runFromPackage } from "./lib/packages.js";
import { run } from "./lib/programs.js";
import { PYTHON_CRATE } from "./lib/python.js";
import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";
import { WASM_TARGET } from "./lib/toolchain.js";

/** @param {string} project */
const checkTypes = (project) => runFromPackage("typescript", "tsc", ["--project", project]);

const CHECKS = {
  rustfmt: () => run("cargo", ["fmt", "--all", "--check"]),
  "Clippy (native)": () => clippy("--workspace", "--exclude", PYTHON_CRATE, "--all-targets"),
  "Clippy (wasm)": () => clippy("--lib", "--target", WASM_TARGET),
  Biome: () => runFromPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"]),
  "TypeScript (page)": () => checkTypes("tsconfig.json"),
  "TypeScript (scripts)": () => checkTypes("tsconfig.node.json"),
  "the browsers' compatibility data": () => run(process.execPath, ["scripts/compatibility.js"]),
};

await task(async () => {
  setUp();
  // The JavaScript is checked against the types of the generated bindings.
  buildLibrary();
  runChecks(CHECKS);
});
