// Runs each picture's recipe in Chromium, and writes the result to docs/images.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { installedChromium } from "../lib/chromium.js";
import { inRoot } from "../lib/paths.js";
import { Failure } from "../lib/task.js";
import { GUIDE_PICTURES } from "./guide.js";
import { NOTEBOOK_PICTURES } from "./notebook.js";
import { REPORT_PICTURES } from "./report.js";
import { TEACHING_PICTURES } from "./teaching.js";
import { toWebp } from "./webp.js";
import { WORLD_PICTURES } from "./worlds.js";

const RECIPES = {
  ...WORLD_PICTURES,
  ...GUIDE_PICTURES,
  ...REPORT_PICTURES,
  ...TEACHING_PICTURES,
  ...NOTEBOOK_PICTURES,
};

/** @param {string[]} names the pictures to make; all of them if it is empty */
export async function makePictures(names) {
  const unknown = names.find((name) => !Object.hasOwn(RECIPES, name));
  if (unknown) throw new Failure(`There is no picture "${unknown}".`);
  const browser = await chromium.launch({ executablePath: installedChromium() });
  try {
    for (const name of names.length > 0 ? names : Object.keys(RECIPES)) {
      const webp = await toWebp(browser, await RECIPES[name](browser));
      writeFileSync(inRoot("docs", "images", `${name}.webp`), webp);
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  } finally {
    await browser.close();
  }
}
