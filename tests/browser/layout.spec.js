import { expect, test } from "./app.js";
import { longUnless } from "./controls.js";

test("the board follows the window and the controls stay in view", async ({ app, page }) => {
  let smaller = 0;
  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ["Play", "Step", "Randomize", "Clear", "Draw", "Fit", "Patterns", "Menu"]) {
      await expect(app.named("button", name)).toBeInViewport({ ratio: 1 });
    }
    for (const control of [app.generation, app.population, app.named("slider", "Speed")]) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const board = await app.paintedBox();
    expect(board.width).toBeGreaterThan(smaller);
    smaller = board.width;
  }
});

test.describe("a phone on its side", () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true });

  for (const options of ["", "&embed=true"]) {
    test(`leaves room for an exercise's board${options && " in an embed"}`, async ({
      blank: app,
      page,
    }) => {
      await page.goto(`/#pattern=toad&width=8&height=8&predict=true${options}`);
      await app.click("Check my answer");
      for (const name of ["Try again", "Next", "Play"]) {
        await expect(app.named("button", name)).toBeInViewport({ ratio: 1 });
      }
      expect((await app.paintedBox()).height).toBeGreaterThan(200);
      await app.expectAccessible();
    });
  }

  test("shows the patterns without raising its keyboard", async ({ app }) => {
    await app.click("Patterns");
    await expect(app.named("searchbox", "Search")).toBeVisible();
    await expect(app.named("searchbox", "Search")).not.toBeFocused();
  });
});

test("a file's long comments leave the settings in view", async ({ app, page }) => {
  await app.open(`${"#C A remark.\n".repeat(200)}3o!`);
  await expect(app.named("region", "Comments")).toContainText("A remark.");
  await expect(page.locator("summary", { hasText: "Board" })).toBeInViewport();
  await app.expectAccessible();
});

test("long counters do not push the speed on to a second row", async ({ app, page }) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  const before = await app.board.boundingBox();
  await app.open("#CXRLE Gen=123456789012345678\nx = 3, y = 1\n3o!");
  await expect(app.generation).toHaveText("123456789012345678");
  expect(await app.board.boundingBox()).toEqual(before);
});

for (const colorScheme of ["light", "dark"]) {
  test(`no axe violations in the ${colorScheme} page and its dialogs${longUnless(colorScheme === "light")}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.unfold("Appearance");
    await app.expectAccessible();
    for (const path of [
      ["Save"],
      ["Menu"],
      ["Menu", "Keys and gestures"],
      ["Menu", "Paste a pattern"],
    ]) {
      await app.click(...path);
      await app.expectAccessible();
      await page.keyboard.press("Escape");
    }
  });
}
