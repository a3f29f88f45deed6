import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/paths.js";
import { expect, test } from "./app.js";

test("the minimal page runs Life on the shim alone", async ({ blank: app, page }) => {
  const source = readFileSync(inRoot("examples/minimal.html"), "utf8");
  expect(source.split("\n").length).toBeLessThan(100);
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await page.goto("/minimal.html");
  const [counts, board] = [page.locator("#counts"), page.getByRole("img", { name: "Board" })];
  await expect(counts).toHaveText(/^Generation 0, population \d+/);
  expect(fetched.sort()).toEqual([
    "/lifetank.js",
    "/lifetank_bg.wasm",
    "/minimal.html",
    "/shim.js",
  ]);

  await page.getByLabel("Size").fill("10");
  await page.getByLabel("Density").fill("0");
  await expect(counts).toHaveText("Generation 0, population 0");
  const picture = () =>
    board.evaluate(
      (canvas) => new Promise((done) => requestAnimationFrame(() => done(canvas.toDataURL()))),
    );
  const empty = await picture();
  await board.click();
  await expect(counts).toHaveText("Generation 0, population 1");
  expect(await picture()).not.toBe(empty);

  // On a full board only the corners survive, and with wrapped edges there are none.
  for (const [wraps, survivors] of [
    [false, 4],
    [true, 0],
  ]) {
    await page.getByLabel("Wrap the edges").setChecked(wraps);
    await page.getByLabel("Density").fill("1");
    await app.click("Randomize");
    await expect(counts).toHaveText("Generation 0, population 100");
    await app.click("Step");
    await expect(counts).toHaveText(`Generation 1, population ${survivors}`);
  }

  await page.getByLabel("Density").fill("0.3");
  await page.getByLabel("Speed").fill("60");
  await app.click("Play");
  await expect(counts).toHaveText(/^Generation \d\d/);
  await app.click("Pause");
  await app.expectAccessible();
});
