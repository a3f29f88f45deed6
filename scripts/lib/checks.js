// Runs linters and other checks.

import { run, succeeds } from "./programs.js";
import { announce, Failure } from "./task.js";

/** @param {string[]} scope */
export const clippy = (...scope) => run("cargo", ["clippy", ...scope, "--", "-D", "warnings"]);

/**
 * Runs every check, even after one fails, to show all that there is to fix.
 * @param {Record<string, () => void>} checks
 */
export function runChecks(checks) {
  const failed = [];
  for (const [name, check] of Object.entries(checks)) {
    announce(`Checking with ${name}`);
    if (!succeeds(check)) failed.push(name);
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}.`);
  console.log("\nAll checks passed.");
}
