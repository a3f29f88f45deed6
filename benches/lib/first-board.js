// Times a page from navigation until its first words and its board are on the screen.

import { Failure } from "../../scripts/lib/task.js";

export const SLOWDOWN = 4;
const TIMEOUT_MS = 60_000;

/**
 * Runs in the page, before its own scripts. Cells reach a board through `drawImage`. The browser
 * tells when a frame was shown only for text and images, so a dot goes into the same frame.
 */
const PROBE = `window.firstBoard = new Promise((done) => {
  setTimeout(() => done(null), ${TIMEOUT_MS});
  new PerformanceObserver((list) => done(list.getEntries()[0].renderTime)).observe({ type: "element" });
  const context = CanvasRenderingContext2D.prototype;
  const { drawImage } = context;
  context.drawImage = function (...args) {
    drawImage.apply(this, args);
    if (!this.canvas.checkVisibility()) return;
    context.drawImage = drawImage;
    document.body.insertAdjacentHTML("beforeend", '<p elementtiming="board" style="position: fixed; top: 0">.</p>');
  };
})`;

/**
 * Times one visit, in a new profile that has no compiled code or saved work from the last.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {{ latency: number, downloadThroughput: number, uploadThroughput: number }} [network]
 * @returns {Promise<{ firstWords: number, firstBoard: number }>} in milliseconds
 */
export async function timeVisit(browser, address, network) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await page.addInitScript(PROBE);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    if (network) {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
    }
    await page.goto(address, { waitUntil: "commit" });
    const { result } = await devtools.send("Runtime.evaluate", {
      expression: "firstBoard",
      awaitPromise: true,
    });
    if (typeof result.value !== "number") throw new Failure(`${address} painted no board.`);
    const firstWords = await page.evaluate(
      'performance.getEntriesByName("first-contentful-paint")[0]?.startTime',
    );
    return { firstWords: Number(firstWords), firstBoard: result.value };
  } finally {
    await page.close();
  }
}
