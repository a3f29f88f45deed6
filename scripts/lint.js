// `npm run lint`: runs every check, even after one fails, to show all that there is to fix.

import { buildLibrary } from "./lib/library.js";
import { runFromPackage } from "./lib/packages.js";
import { run, succeeds } from "./lib/programs.js";
import { setUp } from "./lib/setup.js";
import { announce, Failure, task } from "./lib/task.js";
import { WASM_TARGET } from "./lib/toolchain.js";

/** @param {string[]} scope */
const clippy = (...scope) => run("cargo", ["clippy", ...scope, "--", "-D", "warnings"]);

/** @param {string} project */
const checkTypes = (project) => runFromPackage("typescript", "tsc", ["--project", project]);

const CHECKS = {
  rustfmt: () => run("cargo", ["fmt", "--all", "--check"]),
  "Clippy (native)": () => clippy("--workspace", "--all-targets"),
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

  const failed = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    announce(`Checking with ${name}`);
    if (!succeeds(check)) failed.push(name);
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}.`);
  console.log("\nAll checks passed.");
});
