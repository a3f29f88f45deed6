// Calls `lifetank` in a folder of its own.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inRoot } from "../../scripts/lib/paths.js";
import { needs } from "./students.js";

export const MAIN = inRoot("cli/main.js");

const HAS_SANDBOX =
  Boolean(process.env.CI) ||
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;

/** Options for a test of Python programs in the sandbox. */
export const SANDBOX = HAS_SANDBOX ? needs("python3") : { skip: "It needs bubblewrap." };

export function lifetank(args, options) {
  // The tests' own programs are harmless, so a machine with no sandbox can grade them too.
  const words = args[0] === "grade" && !HAS_SANDBOX ? args.toSpliced(1, 0, "--no-sandbox") : args;
  return spawnSync(process.execPath, [MAIN, ...words], { encoding: "utf8", ...options });
}

/** The lines of a sweep's CSV, each cut to its first columns. */
export function csvRows(csv, columns = 5) {
  const lines = csv.trim().split("\n");
  return lines.map((line) => line.split(",").slice(0, columns).join());
}

/** Makes a temporary folder with these files, which is removed when the test `t` ends. */
export function folderWith(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "lifetank-command-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
