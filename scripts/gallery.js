// `npm run gallery`: has the page grow each mandala preset, and saves the manual's pictures.
/// <reference lib="dom" />

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inDist, inRoot } from "./lib/paths.js";
import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

const SEED = 3;
const STEPS = 220;
/** The last steps are each painted, which gives the picture its trails. */
const PAINTED_STEPS = 10;
const PICTURE = { side: 480, type: "image/webp", quality: 0.7 };

await task(async () => {
  setUp();
  const { chromium } = await import("@playwright/test");
  const { ensureChromium, installedChromium } = await import("./lib/chromium.js");
  const { buildDist } = await import("./lib/dist.js");
  ensureChromium();
  await buildDist();
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 1200 } });
    await page.goto(pathToFileURL(inDist("index.html")).href);
    await page.getByRole("tab", { name: "Mandala" }).click();
    await page.locator("summary", { hasText: "More" }).click();
    for (const preset of await page.locator("#presets button").all()) {
      await preset.click();
      await grow(page);
      const name = (await preset.innerText()).toLowerCase().replaceAll(" ", "-");
      writeFileSync(inRoot("docs", "images", `mandala-${name}.webp`), await picture(page));
    }
  } finally {
    await browser.close();
  }
});

/** @param {import("@playwright/test").Page} page */
async function grow(page) {
  const seed = page.getByLabel("Seed", { exact: true });
  await seed.fill(`${SEED}`);
  await seed.press("Enter");
  const step = page.getByRole("button", { name: "Step", exact: true });
  await step.evaluate((/** @type {HTMLElement} */ button, steps) => {
    for (let done = 0; done < steps; done++) button.click();
  }, STEPS - PAINTED_STEPS);
  for (let done = 0; done < PAINTED_STEPS; done++) {
    await step.click();
    await page.evaluate("new Promise(requestAnimationFrame)");
  }
}

/**
 * The square in the middle of the board's canvas.
 * @param {import("@playwright/test").Page} page
 */
async function picture(page) {
  const url = await page
    .locator("#board")
    .evaluate((/** @type {HTMLCanvasElement} */ board, { side, type, quality }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const scale = side / Math.min(board.width, board.height);
      context.imageSmoothingQuality = "high";
      context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
      context.drawImage(board, -board.width / 2, -board.height / 2);
      return canvas.toDataURL(type, quality);
    }, PICTURE);
  return Buffer.from(url.split(",")[1], "base64");
}
