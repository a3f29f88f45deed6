// Python's virtual environments, for the tests and the gallery.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inCache, inRoot } from "./paths.js";
import { findProgram, programIn, run } from "./programs.js";
import { announce, Failure } from "./task.js";

export const PYTHON_CRATE = "lifetank-python";
export const NO_PYTHON = "Install Python 3 with its venv module, and put python3 on PATH.";

/** A Python that can make a virtual environment with pip in it, if there is one. */
export function findPython() {
  const python = findProgram("python3");
  return python && spawnSync(python, ["-c", "import ensurepip, venv"]).status === 0 ? python : null;
}

/**
 * Makes a virtual environment, and returns the folder of its programs.
 * @param {string} folder
 * @param {string[]} packages
 */
export function makeEnvironment(folder, packages) {
  const python = findPython();
  if (!python) throw new Failure(NO_PYTHON);
  run(python, ["-m", "venv", folder]);
  pip(programsOf(folder), "install", ...packages);
  return programsOf(folder);
}

/**
 * The programs of a virtual environment that is made once for each user.
 * @param {string} name
 * @param {string[]} packages
 */
export function cachedEnvironment(name, packages) {
  const folder = inCache(name);
  // It is written last, so an install that was interrupted is done again.
  const receipt = join(folder, "packages.txt");
  if (!existsSync(receipt) || readFileSync(receipt, "utf8") !== packages.join("\n")) {
    makeEnvironment(folder, packages);
    writeFileSync(receipt, packages.join("\n"));
  }
  return programsOf(folder);
}

/** The programs of the environment that has the linters, pytest and JupyterLab. */
export function pythonTools() {
  const requirements = readFileSync(inRoot("python/requirements-dev.txt"), "utf8");
  return cachedEnvironment("python", requirements.match(/^\w\S*/gm) ?? []);
}

/** Builds the wheel, installs it among `pythonTools`, and returns the folder of those. */
export function installWheel() {
  const [tools, wheels] = [pythonTools(), inRoot("target", "wheels")];
  announce("Building and installing the wheel");
  rmSync(wheels, { recursive: true, force: true });
  pip(tools, "wheel", "--no-deps", "--wheel-dir", wheels, inRoot("python"));
  pip(tools, "install", "--no-deps", "--force-reinstall", join(wheels, readdirSync(wheels)[0]));
  return tools;
}

/** @param {string} environment */
function programsOf(environment) {
  return join(environment, process.platform === "win32" ? "Scripts" : "bin");
}

/**
 * @param {string} programs
 * @param {string[]} words
 */
function pip(programs, ...words) {
  const quiet = ["--quiet", "--disable-pip-version-check"];
  run(programIn(programs, "python"), ["-m", "pip", ...words, ...quiet]);
}
