// Runs a student's program on one input, within limits of time, memory and output.

import { spawn } from "node:child_process";
import { constants } from "node:os";
import { printable } from "../terminal.js";

/** @import { ChildProcess, SpawnOptionsWithoutStdio } from "node:child_process" */
/**
 * @typedef {object} Outcome
 * @property {Buffer} output what the program printed, even if it then failed
 * @property {string} [failure] what went wrong
 * @property {boolean} [wasStopped] whether it was killed for passing a limit
 */
/**
 * @typedef {object} Conditions
 * @property {number} seconds
 * @property {number} [totalSeconds] within this time, each output starts the `seconds` again
 * @property {(pid: number) => number} [memoryOf] the bytes that a program and its children hold
 * @property {SpawnOptionsWithoutStdio} options
 */

export const MAX_MEMORY_GIB = 1;
const MEMORY_WATCH_MS = 100;
const STALL_MS = 500;
const MAX_OUTPUT_KIB = 256;
const STDERR_CHARS_KEPT = 16_384;
const MAX_QUOTE_CHARS = 200;
const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS.*/gm;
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
 * @param {Conditions} conditions
 * @returns {Promise<Outcome>}
 */
export function runProgram([program, ...words], input, conditions) {
  const { seconds, totalSeconds = seconds, memoryOf, options } = conditions;
  return new Promise((resolve, reject) => {
    /** @type {Buffer[]} */
    const chunks = [];
    let [length, stderr] = [0, ""];

    /** @param {string} failure */
    function stop(failure) {
      resolve({ output: Buffer.concat(chunks), failure, wasStopped: true });
      kill(child);
      for (const stream of child.stdio) stream?.destroy();
    }

    const child = spawn(program, words, { ...options, detached: HAS_PROCESS_GROUPS });
    child.on("error", reject);
    const { pid } = child;
    if (pid === undefined) return;
    running.add(child);

    const timer = setTimeout(stop, 1000 * seconds, `It did not finish in ${seconds} s.`);
    // While this thread unpacks a classmate's large zip, it cannot see the program end.
    const stallWatch = afterEachStall(() => timer.refresh());
    const lastRestart = performance.now() + 1000 * (totalSeconds - seconds);
    const memoryWatch = setInterval(() => {
      const bytes = memoryOf?.(pid) ?? 0;
      if (bytes > MAX_MEMORY_GIB * 2 ** 30)
        stop(`It used more than ${MAX_MEMORY_GIB} GiB of memory.`);
    }, MEMORY_WATCH_MS);

    child.stdout.on("data", (chunk) => {
      if (performance.now() < lastRestart) timer.refresh();
      chunks.push(chunk);
      length += chunk.length;
      if (length > 1024 * MAX_OUTPUT_KIB) stop(`It printed more than ${MAX_OUTPUT_KIB} KiB.`);
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-STDERR_CHARS_KEPT);
    });
    // A program may exit without reading its input.
    child.stdin.on("error", () => {}).end(input);

    child.on("exit", () => {
      clearInterval(memoryWatch);
      kill(child);
    });
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      clearInterval(stallWatch);
      const failure = status === 0 ? undefined : describeCrash(signal ?? nameOf(status), stderr);
      resolve({ output: Buffer.concat(chunks), failure });
    });
  });
}

/**
 * Calls back whenever this thread has been too busy to run its timers.
 * @param {() => void} callback
 */
function afterEachStall(callback) {
  let lastTick = performance.now();
  return setInterval(() => {
    if (performance.now() - lastTick > STALL_MS) callback();
    lastTick = performance.now();
  }, STALL_MS / 5);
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
 * A sandbox or a shell reports the signal that ended a program as 128 plus its number.
 * @param {number | null} status
 */
function nameOf(status) {
  const signal = Object.entries(constants.signals).find(([, number]) => 128 + number === status);
  return signal?.[0] ?? `status ${status}`;
}

/**
 * @param {string} exitReason
 * @param {string} stderr Python names the cause last, and Java before its stack
 */
function describeCrash(exitReason, stderr) {
  const lines = printable(stderr).replace(JAVA_NOTICE, "").trim().split("\n");
  const cause = lines.findLast((line) => /^\S.*(error|exception)\b.*:/i.test(line)) ?? lines.at(-1);
  return `It crashed with ${exitReason}${cause ? `: ${cause.trim().slice(0, MAX_QUOTE_CHARS)}` : "."}`;
}
