// Runs a student's program on one input, within limits of time and output.

import { spawn } from "node:child_process";
import { constants } from "node:os";
import { printable } from "./terminal.js";

/** @import { ChildProcess } from "node:child_process" */
/**
 * @typedef {object} Outcome
 * @property {Buffer} [output] if it ended well and printed something
 * @property {string} [failure] otherwise, what happened
 * @property {boolean} [wasStopped] whether it passed a limit
 */

const MOST_OUTPUT_KIB = 256;
const ERRORS_KEPT = 16_384;
const LONGEST_QUOTE = 200;
/** A group holds whatever the program started, too. Windows has none. */
const HAS_GROUPS = process.platform !== "win32";

/** @type {Set<ChildProcess>} */
const running = new Set();

// Ctrl+C does not reach other groups.
process.on("exit", () => running.forEach(kill));
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/**
 * It fails only if the command cannot be started.
 * @param {string[]} command
 * @param {string} input
 * @param {number} seconds
 * @returns {Promise<Outcome>}
 */
export function runOn([program, ...words], input, seconds) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, words, { detached: HAS_GROUPS }).on("error", reject);
    if (child.pid === undefined) return;
    running.add(child);

    /** @param {string} failure */
    function stop(failure) {
      resolve({ failure, wasStopped: true });
      kill(child);
      for (const stream of child.stdio) stream?.destroy();
    }
    const timer = setTimeout(stop, 1000 * seconds, `It did not finish in ${seconds} s.`);

    /** @type {Buffer[]} */
    const chunks = [];
    let [length, errors] = [0, ""];
    child.stdout.on("data", (chunk) => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > 1024 * MOST_OUTPUT_KIB) stop(`It printed more than ${MOST_OUTPUT_KIB} KiB.`);
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      errors = (errors + text).slice(-ERRORS_KEPT);
    });
    // It need not read its input.
    child.stdin.on("error", () => {}).end(input);

    child.on("exit", () => kill(child));
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      if (status !== 0) resolve({ failure: crash(signal ?? `status ${status}`, errors) });
      else if (length === 0) resolve({ failure: "It printed nothing." });
      else resolve({ output: Buffer.concat(chunks) });
    });
  });
}

/**
 * Only once, as the number of an ended group is soon another's.
 * @param {ChildProcess} child
 */
function kill(child) {
  if (!child.pid || !running.delete(child)) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // Nothing was left of it.
  }
}

/**
 * @param {string} ending
 * @param {string} errors Python names the cause last, and Java before its stack
 */
function crash(ending, errors) {
  const lines = printable(errors).trim().split("\n");
  const cause = lines.findLast((line) => /^\S.*(error|exception)\b.*:/i.test(line)) ?? lines.at(-1);
  return `It crashed with ${ending}${cause ? `: ${cause.trim().slice(0, LONGEST_QUOTE)}` : "."}`;
}
