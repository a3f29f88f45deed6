// The longest that the heaviest links block the page's main thread while they open.

import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { installedChromium } from "../scripts/lib/chromium.js";
import { inDist } from "../scripts/lib/paths.js";
import { printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { costlyWorld } from "./lib/costly-world.js";

const WATCHED_MS = 6000;
const LARGEST = "width=16384&height=16384";
const LARGEST_LINES = "world life\nset width 16384\nset height 16384\n";

/** @param {string} body */
const scene = (body) => `scene=1.${deflateSync(body).toString("base64url")}`;

const LINKS = {
  "minutes of replay": () =>
    scene("world life\nset width 1\nset height 16384\ngeneration 524288\nseeded\n"),
  "a 16,384² soup": () => LARGEST,
  "the same on the plane": () => `${LARGEST}&infinite`,
  "a seeded 16,384² board, moved to the plane": () =>
    `${scene(`${LARGEST_LINES}seeded\n`)}&infinite`,
  "a solid 16,384² pattern": () =>
    `pattern=x=1,y=1,rule=B3/S23:T16384,16384%0A${"16384o$".repeat(16384)}`,
  "64 MB of RLE, packed": () =>
    scene(`${LARGEST_LINES}rle ${`${"ob".repeat(8192)}$`.repeat(3900)}!\n`),
  "Epidemic, 2048²": () => "world=epidemic&width=2048&height=2048",
  "the costliest Workshop world": () => costlyWorld(200),
};

const PROBE = `window.longest = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" });`;

export default async function printBenchmark() {
  announce(`The longest task in the ${WATCHED_MS / 1000} s after a link is followed, in one run`);
  const browser = await chromium.launch({ executablePath: installedChromium() });
  const app = pathToFileURL(inDist("index.html")).href;
  const rows = [];
  try {
    for (const [link, fragment] of Object.entries(LINKS)) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.goto(app);
      await page.getByRole("complementary").getByLabel("Width").waitFor();
      await page.evaluate(`${PROBE} location.hash = ${JSON.stringify(fragment())}`);
      await page.waitForTimeout(WATCHED_MS);
      const longest = Number(await page.evaluate("longest"));
      rows.push({ link, "longest task": longest ? `${longest} ms` : "under 50 ms" });
      await page.close();
    }
  } finally {
    await browser.close();
  }
  printTable(rows);
}
