// Builds the last release, so that the checkout can be timed beside it.

import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ROOT } from "../../scripts/lib/paths.js";
import { outputOf, run, succeeds } from "../../scripts/lib/programs.js";
import { announce, Failure } from "../../scripts/lib/task.js";

export const RELEASE = "626685c";

const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
const RELEASE_FOLDER = resolve(CACHE, "lifetank", `release-${RELEASE}`);

/** The path of the release's dist/ folder. The first call on a machine builds it. */
export function releaseDist() {
  const dist = join(RELEASE_FOLDER, "dist");
  if (!existsSync(dist)) buildInto(dist);
  return dist;
}

/** @param {string} dist the folder to create, which appears whole or not at all */
function buildInto(dist) {
  if (!succeeds(() => outputOf("git", ["cat-file", "-e", `${RELEASE}^{commit}`]))) {
    throw new Failure(`The release is commit ${RELEASE}. Use a git clone with the full history.`);
  }
  announce(`Building the release, commit ${RELEASE}, into ${dist}`);
  mkdirSync(dirname(dist), { recursive: true });
  const clone = mkdtempSync(join(RELEASE_FOLDER, "building-"));
  try {
    run("git", ["clone", "--quiet", "--no-checkout", ROOT, clone]);
    run("git", ["checkout", "--quiet", RELEASE], { cwd: clone });
    // In a shared target folder, the release's wasm would replace the checkout's.
    const env = { ...process.env, CARGO_TARGET_DIR: join(clone, "target") };
    run(process.execPath, ["scripts/build.js"], { cwd: clone, env });
    // Node reads the bindings as a module only below a package that says so.
    renameSync(join(clone, "package.json"), join(RELEASE_FOLDER, "package.json"));
    // Another process may have built it in the meantime.
    if (!existsSync(dist)) renameSync(join(clone, "dist"), dist);
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}
