// Each control of the full screen view that no other file tries does what it says.

import { App, expect, test } from "./app.js";
import { press } from "./controls.js";

test.describe("Full screen", () => {
  const seed = (page) => page.getByLabel("Seed", { exact: true });

  /** Says whether the wait for a new design brings one. */
  async function movesOn(page) {
    const before = await seed(page).inputValue();
    // The second leap is for the fade, which the first only begins.
    for (const milliseconds of [45_000, 2000]) await page.clock.fastForward(milliseconds);
    return (await seed(page).inputValue()) !== before;
  }

  test.beforeEach(async ({ blank: app, page }) => {
    await page.clock.install();
    await app.visit("world=mandala&seed=1&speed=1");
  });

  test("New designs, Pause and P each stop the slideshow, and start it again", async ({
    blank: app,
    page,
  }) => {
    await app.click("Full screen");
    const screen = new App(page, app.named("dialog", "Full screen"));
    const toggle = () => screen.named("checkbox", "New designs").click();
    for (const [name, stop, start] of [
      ["New designs", toggle, toggle],
      ["Pause", () => screen.click("Pause"), () => screen.click("Play")],
      ["P", () => press(page, "p"), () => press(page, "p")],
    ]) {
      await stop();
      await expect(screen.named("button", name === "New designs" ? "Pause" : "Play")).toBeVisible();
      expect(await movesOn(page), `stopped by ${name}`).toBe(false);
      await start();
      expect(await movesOn(page), `started by ${name}`).toBe(true);
    }
  });

  test("a design that was drawn stays, unless new ones are asked for", async ({
    blank: app,
    page,
  }) => {
    await app.board.press("Enter");
    await app.click("Full screen");
    expect(await movesOn(page)).toBe(false);
    await app.named("checkbox", "New designs").check();
    expect(await movesOn(page)).toBe(true);
  });
});
