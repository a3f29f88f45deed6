// Builds the Python package's wheel into a folder. pip runs this through python/backend, with
// maturin on PATH.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildLibrary } from "./lib/library.js";
import { noticesFile } from "./lib/notices.js";
import { inRoot } from "./lib/paths.js";
import { outputOf, run } from "./lib/programs.js";
import { PYTHON_CRATE } from "./lib/python.js";
import { setUp } from "./lib/setup.js";
import { announce, task } from "./lib/task.js";
import { flagsHidingLocalPaths } from "./lib/toolchain.js";

/** The package puts the first in a notebook, and JupyterLab serves the second. */
const PLAYERS = [
  "lifetank/_display/embed.js",
  "data/data/share/jupyter/labextensions/lifetank/embed.js",
];

await task(async ([folder, python]) => {
  setUp();
  const { embedScript } = await import("./lib/embed-script.js");
  const { inlinable } = await import("./lib/page.js");
  buildLibrary();
  const player = inlinable(await embedScript());
  for (const file of PLAYERS) writeInPackage(file, player);
  writeNotices(player);

  announce("Building the wheel");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flagsHidingLocalPaths().join("\x1f") };
  const build = ["build", "--locked", "--out", folder, "--interpreter", python];
  run("maturin", build, { cwd: inRoot("python"), env });
});

/** @param {string} player */
function writeNotices(player) {
  const host = outputOf("rustc", ["--print", "host-tuple"]);
  writeInPackage("THIRD-PARTY-NOTICES", noticesFile(player, { [PYTHON_CRATE]: host }));
  cpSync(inRoot("LICENSE"), inRoot("python/LICENSE"));
}

/**
 * @param {string} file
 * @param {string} text
 */
function writeInPackage(file, text) {
  const path = inRoot("python", file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
