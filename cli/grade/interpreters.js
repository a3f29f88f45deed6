// Finds a program, and the folders that it needs in a sandbox. An interpreter is asked where it is
// installed, as the one on PATH may be only a shim of pyenv or the like.

import { execFile } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { findProgram, programIn } from "../../scripts/lib/programs.js";

/**
 * @typedef {object} Installation
 * @property {string} executable
 * @property {string[]} paths all that it needs to read
 * @property {Record<string, string>} [environment]
 */
/**
 * @typedef {object} Interpreter
 * @property {string} usualName
 * @property {RegExp} names
 * @property {(program: string) => Promise<Installation>} locate
 */

/** Only parts of an installation are shown, as it may share its folder with the teacher's files. */
const LIBRARY_FOLDERS = ["lib", "lib64", "libexec"];
const INSTALLED_PARTS = ["bin", "conf", "include", "pyvenv.cfg", ...LIBRARY_FOLDERS];

/** It imports only what is loaded already, so no student's file in this folder can stand in. */
const PYTHON_QUESTION = `import site, sys
answers = sys.executable, sys.prefix, sys.base_prefix, site.USER_BASE or "", site.USER_SITE or ""
sys.stdout.buffer.write("\\0".join(answers).encode())`;

/** @type {Interpreter[]} */
const INTERPRETERS = [
  { usualName: "python3", names: /^(python|pypy)[\d.]*$/, locate: locatePython },
  { usualName: "java", names: /^java$/, locate: locateJava },
  { usualName: "node", names: /^node(js)?$/, locate: locateNode },
];

/**
 * The installation of `program`, if one is named. Unless that is an interpreter, it may be a script
 * that calls one, so each usual interpreter on PATH follows.
 * @param {string | undefined} program
 * @returns {Promise<Installation[]>}
 */
export async function installationsFor(program) {
  if (program === undefined) return usualInstallations();
  const path = program === basename(program) ? findProgram(withoutExe(program)) : resolve(program);
  if (!path || !existsSync(path)) throw new Error(`cannot start ${program}: it was not found`);
  await access(path, constants.X_OK).catch(() => {
    throw new Error(`cannot start ${program}: it is not executable`);
  });

  const interpreter = INTERPRETERS.find(({ names }) => names.test(withoutExe(basename(path))));
  if (!interpreter) {
    return [{ executable: path, paths: withLibraries(path) }, ...(await usualInstallations())];
  }
  const installation = await interpreter.locate(path).catch((error) => {
    throw new Error(`cannot start ${program}: ${error.stderr?.trim() || error.message}`);
  });
  return [installation];
}

async function usualInstallations() {
  const found = INTERPRETERS.flatMap(({ usualName, locate }) => {
    const path = findProgram(usualName);
    return path ? locate(path) : [];
  });
  // A broken interpreter is no matter to a script that does not call it.
  const results = await Promise.allSettled(found);
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

/** @param {string} python */
async function locatePython(python) {
  const { stdout } = await ask(python, ["-E", "-c", PYTHON_QUESTION]);
  const [executable, prefix, basePrefix, userBase, userPackages] = stdout.split("\0");
  const paths = [executable, ...partsOf(prefix), ...partsOf(basePrefix), userPackages];
  return { executable, paths, environment: { PYTHONUSERBASE: userBase } };
}

/** @param {string} java */
async function locateJava(java) {
  const { stderr } = await ask(java, ["-XshowSettings:properties", "-version"]);
  const home = stderr.match(/^\s*java\.home = (.*)$/m)?.[1];
  if (!home) throw new Error("it does not say where it is installed");
  const paths = [...withLibraries(java), ...partsOf(home)];
  return { executable: programIn(join(home, "bin"), "java"), paths };
}

/** @param {string} node */
async function locateNode(node) {
  const executable = (await ask(node, ["--print", "process.execPath"])).stdout.trim();
  return { executable, paths: withLibraries(executable) };
}

const ask = promisify(execFile);

/** @param {string} name */
const withoutExe = (name) => name.replace(/\.exe$/i, "");

/** @param {string} prefix */
const partsOf = (prefix) => INSTALLED_PARTS.map((part) => join(prefix, part));

/**
 * A program, and the libraries beside its `bin` folder.
 * @param {string} program
 */
function withLibraries(program) {
  const folders = [program, realpathSync(program)].map((path) => dirname(path));
  const libraries = folders
    .filter((folder) => basename(folder) === "bin")
    .flatMap((bin) => LIBRARY_FOLDERS.map((name) => join(dirname(bin), name)));
  return [program, ...libraries];
}
