// Each control over the board and in the edit bar that no other file tries does what it says.

import { expect, test } from "./app.js";
import { clipboard, GLIDER, press, width } from "./controls.js";

test.describe("Over the board", () => {
  for (const [world, brushes] of Object.entries({
    outbreak: ["Immune"],
    epidemic: ["Susceptible", "Exposed", "Recovered", "Dead"],
  })) {
    test(`the other brushes of ${world} paint their own kind`, async ({ blank: app, page }) => {
      await app.visit(`world=${world}`);
      await app.click("Clear");
      for (const brush of brushes) {
        await app.named("radio", brush).click();
        for (const key of ["ArrowRight", "Enter"]) await app.board.press(key);
        await expect(page.locator("#chart-summary li", { hasText: brush }).locator("b")).toHaveText(
          "1",
        );
      }
    });
  }

  test("the zoom buttons and keys zoom, and F fits", async ({ blank: app, page }) => {
    await app.visit(GLIDER);
    const fitted = await width(app);
    await app.click("Zoom out", "Zoom out", "Zoom out");
    let before = await width(app);
    expect(before).toBeLessThan(fitted / 3);
    for (const [zoom, factor] of [
      [() => app.click("Zoom in"), 1.5],
      [() => press(page, "-"), 1 / 1.5],
      [() => press(page, "+"), 1.5],
      [() => press(page, "="), 1.5],
    ]) {
      await zoom();
      const after = await width(app);
      expect(after / before).toBeCloseTo(factor, 0.6);
      before = after;
    }
    await press(page, "f");
    expect(await width(app)).toBe(fitted);
  });

  test("the synopsis, a problem and an ending can each be put away", async ({
    blank: app,
    page,
  }) => {
    await app.visit("world=epidemic&seed=1&transmission=0&speed=1000");
    await app.click("Skip");
    await expect(page.locator(".story")).toBeHidden();
    await app.open("x = 3, y = 3\n?");
    await expect(app.alert).toBeVisible();
    await app.click("Dismiss");
    await expect(app.alert).toBeHidden();
    await app.click("Play");
    await expect(page.locator(".ending")).toBeVisible();
    await app.click("Dismiss", "Step");
    await expect(page.locator(".ending")).toBeHidden();
  });
});

test.describe("The edit bar", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("Select all, Copy, Delete, Cut, Paste and Flip", async ({ blank: app, page }) => {
    await app.visit("pattern=3o$o!&width=20&height=20");
    await app.click("Select");
    for (const key of ["Shift+ArrowRight", "Shift+ArrowDown"]) await app.board.press(key);
    await app.click("Select all", "Copy");
    await expect.poll(() => clipboard(page)).toContain("3o$o!");
    await app.click("Delete");
    await expect(app.population).toHaveText("0");

    await page.evaluate(() => navigator.clipboard.writeText("4o$o!"));
    await app.click("Paste", "Flip", "Place");
    await press(page, "Control+a");
    await app.click("Cut");
    await expect(app.population).toHaveText("0");
    await expect.poll(() => clipboard(page)).toContain("4o$3bo!");
  });

  test("Ctrl+A, Ctrl+C, Backspace and T", async ({ blank: app, page }) => {
    await app.visit("pattern=3o!&width=20&height=20");
    await press(page, "Control+a", "ControlOrMeta+c", "Backspace");
    await expect(app.population).toHaveText("0");
    await press(page, "ControlOrMeta+v", "t", "Enter");
    expect(await app.save("RLE")).toMatch(/o\$\d*bo\$\d*bo!|o\$o\$o!/);
  });

  test("Paste says why it failed, and leaves the board alone", async ({ blank: app, page }) => {
    await app.visit(GLIDER);
    const scene = await app.save("Scene");
    await press(page, "Control+a");
    for (const [text, cause] of [
      ["", "The clipboard is empty"],
      [scene, "That is a whole scene"],
      ["x = 3, y = 3\nbo$2b?o$3o!", /line 2.*\?/i],
      ["30o!", "30×1"],
    ]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await app.click("Paste");
      await expect(app.alert).toContainText(cause);
    }
    await expect(app.population).toHaveText("5");
  });
});
