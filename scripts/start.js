// `npm start`: sets up, builds and serves the app.

import { portFrom } from "./lib/port.js";
import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

await task(async () => {
  const port = portFrom();
  setUp();
  const { buildDist } = await import("./lib/dist.js");
  const { serveUntilStopped } = await import("./lib/server.js");
  await buildDist();
  await serveUntilStopped(port);
});
