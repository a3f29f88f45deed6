// Buttons do what the hand and the eye expect.

import { expect, test } from "./app.js";

test("a double click on Remove deletes one zone, and adds none", async ({ blank: app }) => {
  await app.visit("world=outbreak");
  await app.unfold(/^Zones$/);
  const removers = app.root.getByRole("button", { name: /^Remove / });
  for (const left of [1, 0]) {
    await removers.first().dblclick();
    await expect(removers).toHaveCount(left);
  }
});

test("the menu's Pause and Resume wear the icons of the transport's", async ({ app, page }) => {
  const iconOf = (selector) => page.locator(`${selector} svg`).innerHTML();
  await app.click("Menu");
  for (const name of ["Resume the run", "Pause the run"]) {
    await app.click(name);
    expect(await iconOf("#resume")).toBe(await iconOf("#transport .play"));
  }
});

test("the arrows in the menu pass over what is folded away", async ({ app, page }) => {
  await page.evaluate(() => delete Element.prototype.checkVisibility);
  await app.click("Menu");
  await page.locator("#chart summary").press("ArrowDown");
  await expect(page.locator("summary", { hasText: "Board" })).toBeFocused();
});
