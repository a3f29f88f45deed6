import { App, expect, test } from "./app.js";

test("the example lesson loads a board of every world, and fits a phone", async ({ app, page }) => {
  const worlds = await page.getByRole("tab").count();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/lesson.html");

  const boards = await page.locator("life-tank").evaluateAll(async (tanks) => {
    await Promise.all(tanks.map((tank) => tank.ready));
    return tanks.map(({ universe }) => ({
      world: universe.save("scene").match(/^world (.*)/m)[1],
      isEmpty: universe.population() === 0n,
      warnings: universe.warnings(),
    }));
  });
  for (const board of boards) expect(board).toMatchObject({ isEmpty: false, warnings: [] });
  expect(new Set(boards.map(({ world }) => world)).size).toBe(worlds);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  const town = new App(page, page.locator("life-tank[world=outbreak]"));
  await town.click("Step");
  await expect(town.generation).toHaveText("1");
  await app.expectAccessible();
});
