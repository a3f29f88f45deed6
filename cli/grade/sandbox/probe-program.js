// Runs in a sandbox, and prints what it could do that it should not, or else "held".

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";

const { file, port, mayStartProcesses } = JSON.parse(readFileSync(0, "utf8"));

/** @type {Record<string, () => unknown>} */
const attempts = {
  "read a private file": () => readFileSync(file),
  "change a private file": () => writeFileSync(file, ""),
  "use the network": () => once(connect(port, "127.0.0.1"), "connect"),
};
if (!mayStartProcesses) attempts["start a process"] = () => execFileSync("/bin/echo");

const escapes = [];
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
    escapes.push(name);
  } catch {
    // The sandbox refused it.
  }
}
process.stdout.write(escapes.join(", ") || "held");
