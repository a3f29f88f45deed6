// Runs a student's program on one input, within limits of time and output.

import { spawn } from "node:child_process";
import { constants } from "node:os";
import { printable } from "./terminal.js";

/** @import { ChildProcess } from "node:child_process" */
/**
 * @typedef {object} Outcome
 * @property {Buffer} [output] set if the program exited with status 0 and printed something
 * @property {string} [failure] what went wrong, if there is no output
 * @property {boolean} [wasStopped] whether the program was killed for exceeding a limit
 */

const MAX_OUTPUT_KIB = 256;
const STDERR_CHARS_KEPT = 16_384;
const MAX_QUOTE_CHARS = 200;
/** Killing a process group also kills what the program started. Windows has no groups. */
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** @type {Set<ChildProcess>} */
const running = new Set();

// Ctrl+C does not reach the programs' own process groups, so they are killed on exit.
process.on("exit", () => running.forEach(kill));
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/**
 * Runs a command with `input` on its standard input. Rejects only if it cannot be started.
 * @param {string[]} command
 * @param {string} input
 * @param {number} seconds
 * @returns {Promise<Outcome>}
 */
export function runProgram([program, ...words], input, seconds) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, words, { detached: HAS_PROCESS_GROUPS }).on("error", reject);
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
    let [length, stderr] = [0, ""];
    child.stdout.on("data", (chunk) => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > 1024 * MAX_OUTPUT_KIB) stop(`It printed more than ${MAX_OUTPUT_KIB} KiB.`);
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-STDERR_CHARS_KEPT);
    });
    // A program may exit without reading its input.
    child.stdin.on("error", () => {}).end(input);

    child.on("exit", () => kill(child));
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      if (status !== 0) resolve({ failure: describeCrash(signal ?? `status ${status}`, stderr) });
      else if (length === 0) resolve({ failure: "It printed nothing." });
      else resolve({ output: Buffer.concat(chunks) });
    });
  });
}

/**
 * Kills a program and its process group, but only once, as the system soon reuses the id.
 * @param {ChildProcess} child
 */
function kill(child) {
  if (!child.pid || !running.delete(child)) return;
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // The whole group has already exited.
  }
}

/**
 * @param {string} exitReason
 * @param {string} stderr Python names the cause last, and Java before its stack
 */
function describeCrash(exitReason, stderr) {
  const lines = printable(stderr).trim().split("\n");
  const cause = lines.findLast((line) => /^\S.*(error|exception)\b.*:/i.test(line)) ?? lines.at(-1);
  return `It crashed with ${exitReason}${cause ? `: ${cause.trim().slice(0, MAX_QUOTE_CHARS)}` : "."}`;
}
