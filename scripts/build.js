// `npm run build`: sets up and writes dist/.

import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

await task(async () => {
  setUp();
  const { buildDist } = await import("./lib/dist.js");
  await buildDist();
});
