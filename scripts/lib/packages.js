// Installs the npm packages and runs the programs that they bring.

import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "./paths.js";
import { run } from "./programs.js";
import { announce } from "./task.js";

/** Installs the packages, unless they already match the lock file. */
export function installPackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(inRoot("package-lock.json")).packages;
  const upToDate = Object.entries(locked).every(
    ([folder, { version, optional }]) => !folder || optional || versionIn(folder) === version,
  );
  if (upToDate) return;

  announce("Installing npm packages");
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund"];
  // On Windows `npm` is a batch file, which only a shell can start; its script needs none.
  const npmScript = process.env.npm_execpath;
  if (npmScript?.endsWith("npm-cli.js")) run(process.execPath, [npmScript, ...args]);
  else run("npm", args, { shell: process.platform === "win32" });
}

/**
 * Runs a package's program straight from its script, which works on every system.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 */
export function runFromPackage(packageName, program, args) {
  const { bin } = readJson(inRoot("node_modules", packageName, "package.json"));
  run(process.execPath, [inRoot("node_modules", packageName, bin[program]), ...args]);
}

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** @param {string} folder */
function versionIn(folder) {
  const manifest = inRoot(folder, "package.json");
  return existsSync(manifest) ? readJson(manifest).version : null;
}
