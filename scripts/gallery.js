// `npm run gallery`: has the page grow each mandala preset, and saves the manual's pictures.
/// <reference lib="dom" />

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inDist, inRoot } from "./lib/paths.js";
import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

const SEED = 3;
const STEPS = 220;
/** The last steps are each painted, which gives the picture its trails. */
const PAINTED_STEPS = 10;
const SIDE = 480;
const MARGIN = 16;

await task(async () => {
  setUp();
  const { chromium } = await import("@playwright/test");
  const { ensureChromium, installedChromium } = await import("./lib/chromium.js");
  const { buildDist } = await import("./lib/dist.js");
  ensureChromium();
  await buildDist();
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    const page = await browser.newPage();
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
 * The page's own PNG, scaled down to a small WebP.
 * @param {import("@playwright/test").Page} page
 */
async function picture(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByLabel("Longer side").fill(`${4 * SIDE}`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^PNG/ }).click();
  const png = readFileSync(await (await download).path(), "base64");
  const webp = await page.evaluate(mount, { png, side: SIDE, margin: MARGIN });
  return Buffer.from(webp.split(",")[1], "base64");
}

/**
 * Runs in the page. Centres a picture on a square of its corner's colour.
 * @param {{ png: string, side: number, margin: number }} order
 */
async function mount({ png, side, margin }) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0, 1, 1, 0, 0, side, side);
  const height = side - 2 * margin;
  const width = (height * image.width) / image.height;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (side - width) / 2, margin, width, height);
  return canvas.toDataURL("image/webp", 0.8);
}
