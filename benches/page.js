// The page in headless Chromium: its frame rate, its responsiveness, and its download.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { installedChromium } from "../scripts/lib/chromium.js";
import { inDist } from "../scripts/lib/paths.js";
import { formatTime, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { costlyWorld } from "./lib/costly-world.js";

/** @import { Browser, Page } from "@playwright/test" */

const WATCH_MS = 8000;
const SOUP = "seed=1&width=1024&height=1024&wrap=true";
const AT_TOP_SPEED = {
  "Life, 1024²": SOUP,
  "Life, 16,384²": "seed=1&width=16384&height=16384",
  "Life, an acorn on 16,384²": "pattern=acorn&width=16384&height=16384",
  "the plane, a 1024² soup": `${SOUP}&infinite=true`,
  "the plane, an 8192² soup": "seed=1&width=8192&height=8192&infinite=true",
  "the plane, the puffer train": "pattern=puffer-train&follow=true",
  "Outbreak, 2048²": "world=outbreak&seed=1&width=2048&height=2048",
  "Epidemic, 2048²": "world=epidemic&seed=1&width=2048&height=2048&initial_cases=10000",
  Mandala: "world=mandala&seed=1",
  "Workshop, predators and prey, 2048²":
    "world=workshop&preset=predators-and-prey&seed=1&width=2048&height=2048",
  "Workshop, the costliest rules, 2048²": costlyWorld(1),
};
const DOWNLOADS = ["index.html", "embed.js"];

/** Runs in the page. Every frame is at least one task, so their count is a floor for the tasks. */
const WATCH = `new Promise((done) => {
  const seen = { frames: 0, longTasks: [] };
  new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  const end = performance.now() + ${WATCH_MS};
  const count = (now) => (seen.frames++, now < end ? requestAnimationFrame(count) : done(seen));
  requestAnimationFrame(count);
})`;

export default async function printBenchmark() {
  announce(`The page: headless Chromium at 1280×720, ${WATCH_MS / 1000} s of each run`);
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    printTable([await frameRate(browser)]);
    const rows = [];
    for (const [work, link] of Object.entries(AT_TOP_SPEED)) {
      rows.push({ "at top speed": work, ...(await responsiveness(browser, link)) });
    }
    printTable(rows);
  } finally {
    await browser.close();
  }
  printTable(
    DOWNLOADS.map((file) => ({
      download: file,
      gzipped: `${(gzipSync(readFileSync(inDist(file))).length / 1000).toFixed(1)} KB`,
    })),
  );
}

/** @param {Browser} browser */
async function frameRate(browser) {
  const page = await open(browser, `${SOUP}&speed=60&shading=glow`);
  const idle = (await watch(page)).frames;
  await page.getByRole("button", { name: "Play" }).click();
  const share = (100 * (await watch(page)).frames) / idle;
  await page.close();
  return {
    work: "a 1024² soup at 60 generations a second, with ages and trails",
    "of the idle frame rate": `${Math.floor(share)}%`,
  };
}

/**
 * @param {Browser} browser
 * @param {string} link
 */
async function responsiveness(browser, link) {
  const page = await open(browser, link);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await page.getByRole("button", { name: "Play" }).click();
  const { frames, longTasks } = await watch(page);
  const start = performance.now();
  await page.mouse.down();
  await page.mouse.up();
  await page.evaluate("new Promise(requestAnimationFrame)");
  const pauseMs = performance.now() - start;
  const hasPaused = await page.getByRole("button", { name: "Play" }).isVisible();
  await page.close();
  return {
    "tasks over 50 ms": `${((100 * longTasks.length) / frames).toFixed(1)}%`,
    longest: longTasks.length > 0 ? `${Math.max(...longTasks)} ms` : "under 50 ms",
    Pause: hasPaused ? formatTime(pauseMs) : "the run had stopped by itself",
  };
}

/**
 * @param {Browser} browser
 * @param {string} link
 */
async function open(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL(inDist("index.html"))}#${link}`);
  await page.waitForFunction("history.state?.linkWorld");
  return page;
}

/**
 * @param {Page} page
 * @returns {Promise<{ frames: number, longTasks: number[] }>}
 */
function watch(page) {
  return page.evaluate(WATCH);
}
