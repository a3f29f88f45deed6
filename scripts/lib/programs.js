// Finds and runs other programs. No shell is involved, so no argument needs quoting.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { ROOT } from "./paths.js";
import { Failure } from "./task.js";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

const EXTENSION = process.platform === "win32" ? ".exe" : "";

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const candidates = names.flatMap((name) => folders.map((folder) => programIn(folder, name)));
  return candidates.find(isFile) ?? null;
}

/**
 * @param {string} folder
 * @param {string} name
 */
export function programIn(folder, name) {
  return join(folder, name + EXTENSION);
}

/**
 * Runs a program with its output shown, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  launch(program, args, { stdio: "inherit", ...options });
}

/**
 * What a program prints. Throws if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  return String(launch(program, args, { maxBuffer: Infinity }).stdout).trim();
}

/**
 * Runs an action and returns whether it succeeded. A `Failure` is printed, not thrown.
 * @param {() => void} action
 */
export function succeeds(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    return false;
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options
 */
function launch(program, args, options) {
  const result = spawnSync(program, args, { cwd: ROOT, ...options });
  if (result.status === 0) return result;
  const command = [program, ...args.slice(0, 1)].map((word) => basename(word)).join(" ");
  const cause = result.error?.message ?? result.signal ?? `exit code ${result.status}`;
  throw new Failure(`\`${command}\` failed (${cause}).\n${result.stderr ?? ""}`.trim());
}

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    // PATH often lists folders that are missing or closed to this user.
    return false;
  }
}
