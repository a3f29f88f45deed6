// A folder outside the checkout to install into, and a git repository to install from.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/paths.js";

export const scratch = mkdtempSync(join(tmpdir(), "lifetank-install-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

// The install from git then finds the crate's dependencies already compiled.
process.env.CARGO_TARGET_DIR = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout ?? ""}`);
  }
}

/** A repository of the files as they are now, committed or not. */
export function gitUrl() {
  const repository = join(scratch, "lifetank.git");
  const author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"];
  const git = (...args) => run(ROOT, "git", "--git-dir", repository, "--work-tree", ROOT, ...args);
  run(scratch, "git", "init", "--bare", repository);
  git("add", "--all");
  git(...author, "commit", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}
