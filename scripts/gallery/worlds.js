// Recipes for the pictures of each world: on a laptop, on phones, and Mandala's presets.

import { readFileSync } from "node:fs";
import { openApp, windowOf } from "./app.js";

/** @import { Browser, BrowserContextOptions } from "@playwright/test" */
/** @import { Recipe } from "./webp.js" */
/** @typedef {{ tab: string, preset?: string, steps?: number }} Scene */

const SEED = 3;

/** @type {BrowserContextOptions} */
const LAPTOP = { ...windowOf(1280, 720), colorScheme: "dark" };
/** @type {BrowserContextOptions} */
const PHONE = { ...windowOf(375, 667), deviceScaleFactor: 2, hasTouch: true };

/** @type {Scene[]} */
const PHONE_SCENES = [
  { tab: "Life" },
  { tab: "Outbreak", steps: 25 },
  { tab: "Epidemic", steps: 60 },
];
const MANDALAS = [
  "Rose window",
  "Porcelain",
  "Sea urchin",
  "Henna",
  "Lotus",
  "Sampler",
  "Whirlpool",
  "Trefoil",
  "Mask",
];

/** @type {Record<string, Recipe>} */
export const WORLD_PICTURES = {
  life: onLaptop({ tab: "Life", steps: 12 }),
  outbreak: onLaptop({ tab: "Outbreak", steps: 40 }),
  epidemic: onLaptop({ tab: "Epidemic", preset: "Local spread", steps: 110 }),
  mandala: onLaptop({ tab: "Mandala", preset: "Rose window", steps: 100 }),
  workshop: onLaptop({ tab: "Workshop", steps: 150 }),
  async phones(browser) {
    const pngs = [];
    for (const scene of PHONE_SCENES) {
      const app = await openScene(browser, PHONE, scene);
      pngs.push(...(await app.picture()).pngs);
    }
    return { pngs, height: 800 };
  },
  ...Object.fromEntries(
    MANDALAS.map((preset) => [
      `mandala-${preset.toLowerCase().replaceAll(" ", "-")}`,
      savedMandala(preset),
    ]),
  ),
};

/**
 * @param {Scene} scene
 * @returns {Recipe}
 */
function onLaptop(scene) {
  return async (browser) => (await openScene(browser, LAPTOP, scene)).picture();
}

/**
 * @param {string} preset
 * @returns {Recipe}
 */
function savedMandala(preset) {
  return async (browser) => {
    const app = await openScene(browser, LAPTOP, { tab: "Mandala", preset, steps: 100 });
    const download = app.page.waitForEvent("download");
    await app.press("Save", /^PNG/);
    return { pngs: [readFileSync(await (await download).path())], height: 440 };
  };
}

/**
 * @param {Browser} browser
 * @param {BrowserContextOptions} device
 * @param {Scene} scene
 */
async function openScene(browser, device, { tab, preset, steps = 0 }) {
  const app = await openApp(browser, "", device);
  await app.named("tab", tab).click();
  if (preset) await app.press(preset);
  // The field is folded away, and should stay so for the picture.
  await app.page.getByLabel("Seed", { exact: true }).evaluate((field, value) => {
    Object.assign(field, { value }).dispatchEvent(new Event("change"));
  }, SEED);
  await app.step(steps);
  await app.movePointerAway();
  return app;
}
