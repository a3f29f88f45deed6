// The recipe for the picture of the example notebook in JupyterLab.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { withJupyterLab } from "../lib/jupyter-lab.js";
import { inRoot } from "../lib/paths.js";
import { installWheel } from "../lib/python.js";
import { windowOf } from "./app.js";

/** @import { Recipe } from "./webp.js" */

/** @type {Record<string, Recipe>} */
export const NOTEBOOK_PICTURES = {
  notebook: (browser) =>
    withJupyterLab(installWheel(), async ({ folder, addressOf }) => {
      copyFileSync(inRoot("examples/tour.ipynb"), join(folder, "tour.ipynb"));
      const page = await browser.newPage(windowOf(1000, 720));
      await page.goto(addressOf("tour.ipynb"));
      await page.getByText("| Idle").waitFor();
      await page.getByRole("tab", { name: "File Browser" }).click();
      for (const code of ["import lifetank", "soup = "]) {
        await page.getByRole("textbox").filter({ hasText: code }).click();
        await page.keyboard.press("Control+Enter");
      }
      await page.getByRole("application", { name: "Board" }).waitFor();
      await page
        .getByRole("heading", { name: "Watch a board" })
        .evaluate((it) => it.scrollIntoView());
      return { pngs: [await page.screenshot()] };
    }),
};
