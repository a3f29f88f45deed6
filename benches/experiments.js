// The ready-made experiments in headless Chromium, on every core and on one.

import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { installedChromium } from "../scripts/lib/chromium.js";
import { inDist } from "../scripts/lib/paths.js";
import { Universe } from "../scripts/lib/shipped.js";
import { formatRatio, formatTime, printTable } from "../scripts/lib/table.js";
import { announce, Failure } from "../scripts/lib/task.js";
import { median, ROUNDS } from "./lib/timing.js";

/** @import { Browser } from "@playwright/test" */

/** Runs in the page. Resolves to the time until the runs are listed, and the list's text. */
const TIME_TO_LIST = `new Promise((done) => {
  const start = performance.now();
  new MutationObserver(() => {
    const list = document.getElementById("runs");
    if (list?.length > 0) done([performance.now() - start, list.textContent]);
  }).observe(document.body, { childList: true, subtree: true });
  document.activeElement.click();
})`;

export default async function printBenchmark() {
  const cores = availableParallelism();
  announce(`Experiments: ${cores} cores against one, medians of ${ROUNDS} runs`);
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    const rows = [];
    for (const { title } of Universe.ask_static("ready_made_experiments")) {
      const [alone, shared] = await measure(browser, title, cores);
      rows.push({
        experiment: title,
        "one core": formatTime(alone),
        [`${cores} cores`]: formatTime(shared),
        ratio: formatRatio(alone / shared),
      });
    }
    printTable(rows);
  } finally {
    await browser.close();
  }
}

/**
 * @param {Browser} browser
 * @param {string} title
 * @param {number} cores
 */
async function measure(browser, title, cores) {
  console.log(`Measuring ${title}`);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL(inDist("index.html"))}`);
  for (const name of ["Menu", "Experiments"]) await page.getByRole("button", { name }).click();
  /** @type {number[][]} */
  const times = [[], []];
  const lists = new Set();
  for (let turn = 0; turn < 2 * ROUNDS; turn++) {
    const descriptor = `{ value: ${turn % 2 ? cores : 1}, configurable: true }`;
    await page.evaluate(
      `void Object.defineProperty(navigator, "hardwareConcurrency", ${descriptor})`,
    );
    await page.getByRole("button", { name: title }).focus();
    const [milliseconds, list] = await page.evaluate(TIME_TO_LIST);
    times[turn % 2].push(milliseconds);
    lists.add(list);
  }
  await page.close();
  if (lists.size > 1) throw new Failure(`"${title}" did not always give the same numbers.`);
  return times.map(median);
}
