import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gollyPatterns, gollyPopulation } from "../../scripts/lib/golly.js";
import { expect, test } from "./app.js";

const GLIDER = "x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!";
const NO_GOLLY = "Golly is not installed";

test("a file of Golly's collection plays to bgolly's population", async ({ app }) => {
  test.skip(!gollyPatterns, NO_GOLLY);
  const file = join(gollyPatterns, "Life/Guns/period-52-glider-gun.rle");
  await app.open(readFileSync(file), "gun.rle");
  await expect(app.population).toHaveText(`${gollyPopulation(file, { generations: 0 })}`);
  await app.named("slider", "Speed").fill("10");
  await app.click("Play");
  await expect.poll(() => app.number(app.generation)).toBeGreaterThan(40);
  await app.click("Pause");
  const generations = await app.number(app.generation);
  await expect(app.population).toHaveText(`${gollyPopulation(file, { generations })}`);
});

test("Golly runs a saved walled board as we do", async ({ app }, testInfo) => {
  test.skip(!gollyPatterns, NO_GOLLY);
  await app.type("Width", 17);
  const file = testInfo.outputPath("saved.rle");
  writeFileSync(file, await app.save("RLE"));
  await app.click("Step", "Step", "Step");
  await expect(app.population).toHaveText(`${gollyPopulation(file, { generations: 3 })}`);
});

test("a pattern can be dropped or pasted, and undone", async ({ app, page }) => {
  await app.click("Clear");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "glider.rle"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, GLIDER);
  await expect(app.population).toHaveText("5");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "OO\nOO");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(app.population).toHaveText("4");
  await app.click("Undo");
  expect(await app.save("Plaintext")).toContain("....O...\n.....O..\n...OOO..");
});

test("a bad file gets its line and cause, and the board stays", async ({ app }) => {
  const before = await app.save("RLE");
  await app.open("x = 3, y = 3\nbo$2b?o$3o!", "broken.rle");
  await expect(app.alert).toContainText(/broken\.rle.*line 2.*\?/);
  expect(await app.save("RLE")).toBe(before);
});

test("a file's name and comments are shown as text", async ({ app, page }) => {
  await app.open(`#N <b>Bold</b>\n#C <img src=x onerror=alert(1)>\n${GLIDER}`);
  await expect(page.getByText("<b>Bold</b>")).toBeVisible();
  await expect(page.getByText("<img src=x onerror=alert(1)>")).toBeVisible();
});

test("the notice of a guess offers the other readings, and Undo takes each back", async ({
  app,
}) => {
  await app.open("Step 0\nabb\nbbb\nbba\n\nStep 1\nabb\naab\nbba\n");
  await expect(app.population).toHaveText("2");
  await app.expectAccessible();
  await app.click("Next board");
  await expect(app.population).toHaveText("4");
  await app.click("Swap alive and dead");
  await expect(app.population).toHaveText("5");
  await app.click("Undo");
  await expect(app.population).toHaveText("4");

  await app.open("5 5\n1 1\n1 2\n1 3\n");
  await expect(app.population).toHaveText("3");
  await app.click("Swap rows and columns");
  expect(await app.liveCells()).toEqual(["1,1", "1,2", "1,3"]);
});
