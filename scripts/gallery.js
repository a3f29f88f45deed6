// `npm run gallery`: has the page make the pictures of the README and the manual.
/// <reference lib="dom" />

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inDist, inRoot } from "./lib/paths.js";
import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

/** @import { Browser, BrowserContextOptions, Page } from "@playwright/test" */
/** @typedef {{ tab: string, preset?: string, steps?: number }} Scene */

const SEED = 3;
/** The last steps are each painted, which gives a picture its trails. */
const PAINTED_STEPS = 10;
/** Long enough for the page to make its own small pictures. */
const SETTLING_MS = 1500;

/** @type {BrowserContextOptions} */
const LAPTOP = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
/** @type {BrowserContextOptions} */
const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true };

/** @type {Record<string, Scene>} */
const SCREENS = {
  life: { tab: "Life", steps: 12 },
  outbreak: { tab: "Outbreak", steps: 40 },
  epidemic: { tab: "Epidemic", preset: "Local spread", steps: 110 },
  mandala: { tab: "Mandala", preset: "Rose window", steps: 100 },
  workshop: { tab: "Workshop", steps: 150 },
};
/** @type {Scene[]} */
const PHONE_SCREENS = [
  { tab: "Life" },
  { tab: "Outbreak", steps: 25 },
  { tab: "Epidemic", steps: 60 },
];

await task(async () => {
  setUp();
  const { chromium } = await import("@playwright/test");
  const { ensureChromium, installedChromium } = await import("./lib/chromium.js");
  const { buildDist } = await import("./lib/dist.js");
  ensureChromium();
  await buildDist();
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    for (const [name, scene] of Object.entries(SCREENS))
      await save(browser, name, [await screenshot(browser, LAPTOP, scene)], 720);
    const phones = [];
    for (const scene of PHONE_SCREENS) phones.push(await screenshot(browser, PHONE, scene));
    await save(browser, "phones", phones, 800);
    await saveMandalas(browser);
  } finally {
    await browser.close();
  }
});

/**
 * @param {Browser} browser
 * @param {BrowserContextOptions} device
 * @param {Scene} scene
 */
async function screenshot(browser, device, scene) {
  const page = await openApp(browser, device);
  await show(page, scene);
  await page.waitForTimeout(SETTLING_MS);
  return page.screenshot().finally(() => page.close());
}

/** @param {Browser} browser */
async function saveMandalas(browser) {
  const page = await openApp(browser, LAPTOP);
  await show(page, { tab: "Mandala" });
  for (const preset of await page.locator("#presets b").allTextContents()) {
    await show(page, { tab: "Mandala", preset, steps: 100 });
    await page.getByRole("button", { name: "Save", exact: true }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: /^PNG/ }).click();
    const png = readFileSync(await (await download).path());
    await save(browser, `mandala-${preset.toLowerCase().replaceAll(" ", "-")}`, [png], 440);
  }
}

/**
 * @param {Browser} browser
 * @param {BrowserContextOptions} device
 */
async function openApp(browser, device) {
  const page = await browser.newPage(device);
  await page.goto(pathToFileURL(inDist("index.html")).href);
  return page;
}

/**
 * @param {Page} page
 * @param {Scene} scene
 */
async function show(page, { tab, preset, steps = 0 }) {
  await page.getByRole("tab", { name: tab }).click();
  if (preset) await page.getByRole("button", { name: preset }).click();
  // The field is folded away, and should stay so for the picture.
  await page.getByLabel("Seed", { exact: true }).evaluate((field, value) => {
    Object.assign(field, { value }).dispatchEvent(new Event("change"));
  }, SEED);
  const step = page.getByRole("button", { name: "Step", exact: true });
  await step.evaluate(
    async (/** @type {HTMLElement} */ button, [steps, painted]) => {
      for (let left = steps; left > 0; left--) {
        button.click();
        if (left <= painted) await new Promise(requestAnimationFrame);
      }
    },
    [steps, PAINTED_STEPS],
  );
  await page.mouse.move(0, 0);
}

/**
 * @param {Browser} browser
 * @param {string} name
 * @param {Buffer[]} pngs all of one size
 * @param {number} height
 */
async function save(browser, name, pngs, height) {
  const page = await browser.newPage();
  const sources = pngs.map((png) => `data:image/png;base64,${png.toString("base64")}`);
  const webp = await page.evaluate(sideBySide, { sources, height });
  writeFileSync(inRoot("docs", "images", `${name}.webp`), webp.split(",")[1], "base64");
  await page.close();
}

/**
 * Runs in the page.
 * @param {{ sources: string[], height: number }} order
 */
async function sideBySide({ sources, height }) {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const [width, gap] = [Math.round((height * images[0].width) / images[0].height), height / 20];
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: images.length * (width + gap) - gap, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  for (const [index, image] of images.entries())
    context.drawImage(image, index * (width + gap), 0, width, height);
  return canvas.toDataURL("image/webp", 0.8);
}
