// A first visit on a slow phone: the download as well as the start, against the release's.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { installedChromium } from "../scripts/lib/chromium.js";
import { DIST } from "../scripts/lib/paths.js";
import { printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { SLOWDOWN, timeVisit } from "./lib/first-board.js";
import { RELEASE, releaseDist } from "./lib/release.js";
import { median } from "./lib/timing.js";

const ROUNDS = 3;
const NETWORK = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export default async function printBenchmark() {
  const builds = { Lifetank: DIST, [`release ${RELEASE}`]: releaseDist() };
  announce(
    `A first visit at 1.6 Mbit/s and 150 ms, processor slowed ${SLOWDOWN}×, medians of ${ROUNDS} runs`,
  );
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    const rows = [];
    for (const [build, dist] of Object.entries(builds))
      rows.push({ build, ...(await visit(browser, dist)) });
    printTable(rows);
  } finally {
    await browser.close();
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} dist
 */
async function visit(browser, dist) {
  const page = gzipSync(readFileSync(join(dist, "index.html")));
  const headers = { "content-type": "text/html", "content-encoding": "gzip" };
  const server = createServer((_, response) => response.writeHead(200, headers).end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  try {
    const visits = [];
    for (let round = 0; round < ROUNDS; round++)
      visits.push(await timeVisit(browser, `http://127.0.0.1:${port}/`, NETWORK));
    const seconds = (/** @type {number[]} */ times) => `${(median(times) / 1000).toFixed(2)} s`;
    return {
      download: `${Math.round(page.length / 1000)} KB`,
      "first words": seconds(visits.map(({ firstWords }) => firstWords)),
      "first board": seconds(visits.map(({ firstBoard }) => firstBoard)),
    };
  } finally {
    server.close().closeAllConnections();
  }
}
