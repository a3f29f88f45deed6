import { expect, test } from "./app.js";
import { stopClock } from "./long-work.js";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

test("every world leaves the board 60% of the height, and cuts off no brush", async ({
  app,
  page,
}) => {
  for (const world of ["Life", "Outbreak", "Epidemic", "Mandala", "Workshop"]) {
    await app.named("tab", world).tap();
    const [canvas, board] = [await app.board.boundingBox(), await app.paintedBox()];
    expect(canvas.height, world).toBeGreaterThanOrEqual(0.6 * 667);
    // A written world keeps the shape that its text states, so it can only fill the width.
    const height = world === "Workshop" ? board.height : canvas.height;
    expect(board.width * board.height, world).toBeGreaterThan(0.8 * canvas.width * height);
    for (const brush of await page.locator("#brushes label").all())
      await expect(brush).toBeInViewport({ ratio: 1 });
  }
});

test("an epidemic is read about, chosen and charted without the Menu", async ({ app, page }) => {
  await app.named("tab", "Epidemic").tap();
  await page.getByRole("button", { name: /^Each cell is a person/ }).tap();
  const [story, canvas] = await Promise.all(
    [app.named("region", "Story"), app.board].map((part) => part.boundingBox()),
  );
  expect(story.y).toBeGreaterThanOrEqual(canvas.y + canvas.height);

  await app.click("Presets");
  await page.getByRole("button", { name: /^Travel/ }).tap();
  await expect(page.getByRole("button", { name: /^The same disease/ })).toBeVisible();
  const board = await app.paintedBox();
  expect(board.height).toBeGreaterThan(board.width);
  await app.click("Step");
  const curve = app.named("button", "Chart").locator("canvas");
  await expect(curve).toBeInViewport({ ratio: 1 });
  const picture = () => curve.evaluate((it) => it.toDataURL());
  const early = await picture();
  await page.clock.install();
  await stopClock(page);
  await app.click("Play");
  await page.clock.runFor(1000);
  await expect.poll(picture).not.toBe(early);
  await app.click("Pause", "Chart");
  await page.clock.resume();
  await expect(app.named("checkbox", "Show the line of Infectious")).toBeInViewport();
  await app.expectAccessible();

  await app.click("Menu", "Save");
  const scene = await app.download(() => page.getByRole("button", { name: /^Scene/ }).tap());
  expect(`${scene}`).toMatch(/^set height 9\d$/m);
});

test("the welcome makes way for the learning tools, and comes back after them", async ({ app }) => {
  const strip = app.named("navigation", "Things to see");
  await app.click("Learn");
  await expect(strip).toBeHidden();
  await app.click("Check my program", "Close", "Learn");
  await expect(strip).toBeVisible();
});

test("the Menu is closed from wherever it has been scrolled to", async ({ app }) => {
  await app.click("Menu");
  await app.named("button", "Dark page").scrollIntoViewIfNeeded();
  await expect(app.named("button", "Close")).toBeInViewport({ ratio: 1 });
  await app.named("button", "Close").tap();
  await expect(app.named("dialog", "Menu")).toBeHidden();
});

test("an embed cuts off no brush either", async ({ blank: app, page }) => {
  await app.visit("embed=true&world=epidemic&controls=all");
  await expect(page.locator(".brushes label")).toHaveCount(9);
  for (const brush of await page.locator(".brushes label").all())
    await expect(brush).toBeInViewport({ ratio: 1 });
});

test("an unfolded story folds again at the next action", async ({ blank: app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.visit("world=epidemic");
  await page.locator(".teaser").click();
  await expect(app.named("region", "Story")).toBeVisible();
  await app.click("Learn");
  await expect(app.named("region", "Story")).toBeHidden();
});
