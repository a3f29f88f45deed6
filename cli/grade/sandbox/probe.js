// Finds out whether a sandbox holds, by having a harmless program try to leave it.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerFor } from "../runner.js";

/** @import { AddressInfo } from "node:net" */
/** @import { Sandbox } from "./sandbox.js" */

const SECONDS = 60;
const PROGRAM = new URL("probe-program.js", import.meta.url);

/**
 * What is wrong with the sandbox, or nothing if it holds.
 * @param {Sandbox} sandbox
 * @param {boolean} mayStartProcesses
 */
export async function faultOf(sandbox, mayStartProcesses) {
  const work = { files: new Map([["probe.mjs", readFileSync(PROGRAM)]]), main: "probe.mjs" };

  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  const folder = mkdtempSync(join(tmpdir(), "lifetank-probe-"));
  try {
    const run = await runnerFor(process.execPath, sandbox);
    const file = join(folder, "private");
    writeFileSync(file, "");
    const input = JSON.stringify({ file, port, mayStartProcesses });
    const { output, failure } = await run(work, () => [work.main], input, SECONDS);
    if (failure) return `A trial program failed in it. ${failure}`;
    return `${output}` === "held" ? undefined : `A trial program could ${output}.`;
  } catch (error) {
    return `A trial program did not run: ${/** @type {Error} */ (error).message}.`;
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}
