// The wait for the first board, on a slow processor, against the release's.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { installedChromium } from "../scripts/lib/chromium.js";
import { DIST } from "../scripts/lib/paths.js";
import { formatRatio, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { SLOWDOWN, timeVisit } from "./lib/first-board.js";
import { RELEASE, releaseDist } from "./lib/release.js";
import { median } from "./lib/timing.js";

/** @import { Browser } from "@playwright/test" */

/** More rounds than other benchmarks have, as a start is short and varies more. */
const ROUNDS = 15;

export default async function printBenchmark() {
  const dists = [DIST, releaseDist()];
  announce(
    `Navigation to the first painted board: processor slowed ${SLOWDOWN}×, ` +
      `medians of ${ROUNDS} runs, beside the release (${RELEASE})`,
  );
  const browser = await chromium.launch({ executablePath: installedChromium() });
  const folder = mkdtempSync(join(tmpdir(), "lifetank-"));
  try {
    const apps = dists.map((dist) => join(dist, "index.html"));
    const lessons = dists.map((dist, index) => writeLesson(join(folder, `${index}.html`), dist));
    printTable([
      { page: "the app", ...(await compare(browser, apps)) },
      { page: "a lesson with one `<life-tank>`", ...(await compare(browser, lessons)) },
    ]);
  } finally {
    rmSync(folder, { recursive: true });
    await browser.close();
  }
}

/**
 * Times two pages. They take turns, so a slowdown of the machine affects both alike.
 * @param {Browser} browser
 * @param {string[]} files ours, then the release's
 */
async function compare(browser, files) {
  const samples = files.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, file] of files.entries()) {
      samples[index].push((await timeVisit(browser, pathToFileURL(file).href)).firstBoard);
    }
  }
  const [ours, release] = samples.map(median);
  return {
    Lifetank: `${Math.round(ours)} ms`,
    release: `${Math.round(release)} ms`,
    ratio: formatRatio(ours / release),
  };
}

/**
 * @param {string} file
 * @param {string} dist the folder of the embed.js that the lesson loads
 */
function writeLesson(file, dist) {
  const script = `<script src="${pathToFileURL(join(dist, "embed.js"))}"></script>`;
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><h1>A lesson</h1>${script}<life-tank></life-tank>`,
  );
  return file;
}
