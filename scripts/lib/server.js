// Serves dist/ to this computer alone.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { DIST } from "./paths.js";
import { Failure } from "./task.js";

const LOOPBACK = "127.0.0.1";
const PORTS_TO_TRY = 100;
const LAST_PORT = 65535;

/** Windows answers EACCES for the ports that it has reserved. */
const UNAVAILABLE = ["EADDRINUSE", "EACCES"];

/** @param {number} firstPort */
export async function serveUntilStopped(firstPort) {
  const { url } = await serveDist(firstPort);
  console.log(`
Lifetank is running at ${url}
An example lesson is at ${url}lesson.html
Press Ctrl+C to stop it.`);
}

/** @param {number} firstPort where the search for a free port starts; 0 lets the system choose */
export async function serveDist(firstPort) {
  const lastPort = Math.min(firstPort + PORTS_TO_TRY - 1, LAST_PORT);
  for (let port = firstPort; port <= lastPort; port++) {
    try {
      return await serveAt(port);
    } catch (error) {
      const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
      if (!UNAVAILABLE.includes(code)) throw error;
    }
  }
  throw new Failure(`No port from ${firstPort} to ${lastPort} is free. Set PORT to another.`);
}

/** @param {number} wantedPort */
async function serveAt(wantedPort) {
  // In `dev` mode files are looked up at each request, so a rebuild needs no restart.
  const server = createServer(sirv(DIST, { dev: true })).listen(wantedPort, LOOPBACK);
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
