// A real JupyterLab on a loopback port, for a test and a picture.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { programIn } from "./programs.js";
import { Failure } from "./task.js";

/** It asks no other host for news or extensions. */
const FLAGS = [
  "--no-browser",
  "--allow-root",
  "--ip=127.0.0.1",
  "--port=0",
  "--expose-app-in-browser",
  "--LabApp.extension_manager=readonly",
  "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
];
const NOTIFICATIONS =
  "lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings";

/**
 * @typedef {object} JupyterLab
 * @property {string} folder where its notebooks are
 * @property {NodeJS.ProcessEnv} env keeps Jupyter's programs from the user's own settings
 * @property {(notebook: string) => string} addressOf
 */

/**
 * @template Result
 * @param {string} programs those of a virtual environment that has JupyterLab
 * @param {(lab: JupyterLab) => Promise<Result>} use
 */
export async function withJupyterLab(programs, use) {
  const home = mkdtempSync(join(tmpdir(), "lifetank-jupyter-"));
  const [folder, token] = [join(home, "notebooks"), randomUUID()];
  const own = { JUPYTER_CONFIG_DIR: home, JUPYTER_DATA_DIR: home, IPYTHONDIR: home };
  const env = { ...process.env, ...own, JUPYTER_TOKEN: token };
  mkdirSync(folder);
  mkdirSync(join(home, dirname(NOTIFICATIONS)), { recursive: true });
  writeFileSync(join(home, NOTIFICATIONS), JSON.stringify({ fetchNews: "false" }));

  const server = spawn(programIn(programs, "jupyter-lab"), FLAGS, { cwd: folder, env });
  const stopped = once(server, "exit");
  try {
    const origin = await originIn(server.stderr);
    /** @param {string} notebook */
    const addressOf = (notebook) => `${origin}/lab/tree/${notebook}?token=${token}`;
    return await use({ folder, env, addressOf });
  } finally {
    server.kill();
    await stopped;
    rmSync(home, { recursive: true, force: true });
  }
}

/**
 * Resolves once the server's log says where it listens.
 * @param {import("node:stream").Readable} log
 * @returns {Promise<string>}
 */
function originIn(log) {
  return new Promise((resolve, reject) => {
    let text = "";
    createInterface(log)
      .on("line", (line) => {
        text += `${line}\n`;
        const [origin] = line.match(/http:\/\/127\.0\.0\.1:[1-9]\d*/) ?? [];
        if (origin) resolve(origin);
      })
      .on("close", () => reject(new Failure(`JupyterLab did not start.\n${text}`)));
  });
}
