// The licence notices that must travel with other people's code in a bundle or a wheel.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readJson } from "./packages.js";
import { inRoot } from "./paths.js";
import { outputOf } from "./programs.js";
import { WASM_TARGET } from "./toolchain.js";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * One single-line comment per package, where esbuild would keep one per file.
 * @param {string[]} bundledFiles paths from the project's root, with forward slashes
 */
export function licenceNotices(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders].sort().map(noticeOf).join("");
}

/**
 * The text of THIRD-PARTY-NOTICES, for a bundle that has the wasm in it.
 * @param {string} bundle which has the comments of `licenceNotices`
 * @param {Record<string, string>} nativeTargets the target of each crate that ships beside the wasm
 */
export function noticesFile(bundle, nativeTargets = {}) {
  const packages = bundle.match(/(?<=\/\*! ).*(?= \*\/$)/gm) ?? [];
  const crates = crateNotices({ lifetank: WASM_TARGET, ...nativeTargets });
  const notices = ["Lifetank includes the software below.", ...new Set([...packages, ...crates])];
  return `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

/**
 * A notice for each crate that one of the workspace's crates needs on a target.
 * @param {Record<string, string>} targets the target for each of those crates
 */
function crateNotices(targets) {
  const notices = Object.entries(targets).flatMap(([crate, target]) => {
    const tree = ["tree", "--package", crate, "--target", target, "--edges=normal,no-proc-macro"];
    const lines = outputOf("cargo", [...tree, "--prefix=none"]).split("\n");
    const metadata = ["metadata", "--format-version=1", "--filter-platform", target];
    /** @type {{ name: string, version: string, license: string, source: string | null, manifest_path: string }[]} */
    const packages = JSON.parse(outputOf("cargo", metadata)).packages;
    return packages
      .filter((it) => it.source && lines.includes(`${it.name} v${it.version}`))
      .map((it) => `${it.name} ${it.version}:\n${termsIn(dirname(it.manifest_path), it.license)}`);
  });
  return notices.sort();
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = readJson(inRoot(folder, "package.json"));
  const terms = termsIn(inRoot(folder), license);
  return `/*! ${name} ${version}: ${terms.replace(/\s+/g, " ").replaceAll("*/", "* /")} */\n`;
}

/**
 * @param {string} folder
 * @param {string} licence its name, for a package that has no file of it
 */
function termsIn(folder, licence) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n") || `Licence: ${licence}`;
}
