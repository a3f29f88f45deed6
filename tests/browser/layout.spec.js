import { expect, test } from "./app.js";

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
    for (const name of ["Play", "Step", "Randomize", "Clear", "Draw", "Fit", "Open", "Menu"]) {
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

for (const colorScheme of ["light", "dark"]) {
  test(`no axe violations in the ${colorScheme} page and its dialogs`, async ({ app, page }) => {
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
