// `npm start`: sets up, builds and serves the app.

import { setUp } from "./lib/setup.js";
import { Failure, task } from "./lib/task.js";

const DEFAULT_PORT = 8080;

await task(async () => {
  const port = firstPort();
  setUp();
  const { buildDist } = await import("./lib/dist.js");
  const { serveDist } = await import("./lib/server.js");
  await buildDist();
  const { url } = await serveDist(port);
  console.log(`\nLifetank is running at ${url}\nPress Ctrl+C to stop it.`);
});

function firstPort() {
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw new Failure(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
}
