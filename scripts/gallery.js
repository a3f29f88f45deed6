// `npm run gallery [-- NAME...]`: makes the pictures of the README and the manual, or the named ones.

import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

await task(async (names) => {
  setUp();
  const { ensureChromium } = await import("./lib/chromium.js");
  const { buildDist } = await import("./lib/dist.js");
  const { makePictures } = await import("./gallery/make.js");
  ensureChromium();
  await buildDist();
  await makePictures(names);
});
