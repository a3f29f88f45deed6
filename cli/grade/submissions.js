// Reads the submissions that `grade` is given.

import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * @typedef {object} Work
 * @property {Map<string, Uint8Array>} files by their relative paths
 * @property {string} main the relative path that `{}` stands for
 */
/** @typedef {{ name: string } & (Work | { failure: string })} Submission */

/**
 * @param {string[]} paths
 * @returns {Submission[]}
 */
export function submissionsIn(paths) {
  return paths.map((path) => {
    if (!existsSync(path)) return { name: path, failure: `There is no file ${path}.` };
    if (statSync(path).isDirectory()) return { name: path, files: filesIn(path), main: "." };
    const main = basename(path);
    return { name: path, files: new Map([[main, readFileSync(path)]]), main };
  });
}

/**
 * Links are left out, as they could lead to the teacher's files.
 * @param {string} root
 * @param {string} folder
 * @returns {Work["files"]}
 */
function filesIn(root, folder = "", files = new Map()) {
  for (const name of readdirSync(join(root, folder))) {
    const path = join(folder, name);
    const entry = lstatSync(join(root, path));
    if (entry.isDirectory()) filesIn(root, path, files);
    else if (entry.isFile()) files.set(path, readFileSync(join(root, path)));
  }
  return files;
}
