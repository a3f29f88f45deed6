// A lesson's SCORM package in a real platform's player.

import { findPython, NO_PYTHON } from "../../scripts/lib/python.js";
import { App, expect, test } from "./app.js";
import { lessonFile, ONE_CELL_PAGE, scormPackageOf, solve } from "./lessons.js";
import { withOpenEdx } from "./open-edx.js";

test("Open edX publishes a partial score, and never a lower one @long", async ({
  blank: app,
  browser,
}, info) => {
  test.skip(!findPython() && !process.env.CI, NO_PYTHON);
  // The first run installs the platform.
  test.setTimeout(900_000);
  const zip = await scormPackageOf(app, lessonFile(ONE_CELL_PAGE, ONE_CELL_PAGE));

  await withOpenEdx(info.outputPath("course"), async ({ unit, upload, grades }) => {
    const page = await browser.newPage();
    await page.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    const sco = new App(page, page.frameLocator("iframe"));
    const relaunch = async () => {
      // The player sends values in the background, and a reload would cut that short.
      await page.waitForFunction("jQuery.active === 0");
      await page.reload();
      await sco.board.waitFor();
    };
    await upload(page, zip);
    await page.goto(unit);

    await solve(sco);
    await sco.click("Hand in");
    await expect(sco.root.getByText("Your score, 50%, has been reported")).toBeVisible();
    await expect.poll(() => grades().at(-1)).toBe(50);

    await relaunch();
    await expect(sco.root.getByText("1 of 2 solved")).toBeVisible();
    await sco.click("Hand in", "Erase my work", "Erase it for good");
    await relaunch();
    await expect(sco.root.getByText("0 of 2 solved")).toBeVisible();
    await expect(page.getByText("(50/100 points) completed")).toBeVisible();

    await solve(sco);
    await sco.named("combobox", "Page").selectOption({ index: 1 });
    await solve(sco);
    await expect.poll(() => grades().at(-1)).toBe(100);
    expect([...new Set(grades())]).toEqual([50, 100]);
    expect(grades()).toEqual(grades().toSorted((a, b) => a - b));
    await page.close();
  });
});
