// Paths, as a sandbox has to see them.

import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";

/**
 * @param {string} path
 * @param {string} folder
 */
export function isInside(path, folder) {
  return path !== folder && path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/**
 * The paths and all that their links lead to, without those that lie inside another.
 * @param {string[]} paths
 */
export function withLinkTargets(paths) {
  const all = new Set(paths);
  for (const path of all) {
    if (!lstatSync(path).isSymbolicLink()) continue;
    const target = resolve(dirname(path), readlinkSync(path));
    if (existsSync(target)) all.add(target);
  }
  return [...all].filter((path) => ![...all].some((folder) => isInside(path, folder)));
}
