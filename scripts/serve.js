#!/usr/bin/env node
// `npx lifetank`: serves the app as it was built.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { inDist } from "./lib/paths.js";
import { portFrom } from "./lib/port.js";
import { serveUntilStopped } from "./lib/server.js";
import { Failure, task } from "./lib/task.js";

const USAGE = `Usage: lifetank [--port NUMBER]

Serves Lifetank to this computer alone, on the first free port from NUMBER, $PORT or 8080.`;

await task(async (words) => {
  const { help, port } = optionsIn(words);
  if (help) return console.log(USAGE);
  if (!existsSync(inDist("index.html"))) {
    throw new Failure(
      "Lifetank is not built. In a checkout, run `npm start`. An install from git must be allowed to run scripts.",
    );
  }
  await serveUntilStopped(portFrom(port));
});

/** @param {string[]} args */
function optionsIn(args) {
  try {
    return parseArgs({
      args,
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    throw new Failure(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}
