// The licence notices that must travel with the npm packages in a bundle.

import { readdirSync, readFileSync } from "node:fs";
import { readJson } from "./packages.js";
import { inRoot } from "./paths.js";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * One single-line comment per package, where esbuild would keep one per file.
 * @param {string[]} bundledFiles paths from the project's root, with forward slashes
 */
export function licenceNotices(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders].sort().map(noticeOf).join("");
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = readJson(inRoot(folder, "package.json"));
  const file = readdirSync(inRoot(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const terms = file ? readFileSync(inRoot(folder, file), "utf8") : `Licence: ${license}`;
  return `/*! ${name} ${version}: ${terms.replace(/\s+/g, " ").replaceAll("*/", "* /").trim()} */\n`;
}
