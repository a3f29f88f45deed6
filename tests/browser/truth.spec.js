// What the page says is so, and its controls do what the hand expects.

import { expect, test } from "./app.js";

test("an epidemic pauses at its end, and another share can be tried at once", async ({
  blank: app,
  page,
}) => {
  await app.visit("world=epidemic&preset=herd-immunity&seed=1&speed=1000");
  await app.click("Play");
  await expect(page.getByText("The epidemic is over")).toBeVisible();
  await expect(app.named("button", "Play")).toBeVisible();
  await expect(page.getByText("The epidemic is over")).toContainText(
    `step ${await app.number(app.generation)}.`,
  );

  await app.unfold("Measures");
  await app.named("slider", "Vaccinated").fill("50");
  await app.click("Start again");
  await expect(app.generation).toHaveText("0");
  await expect(page.getByRole("listitem").filter({ hasText: "Vaccinated 4,800" })).toBeVisible();
  await expect(app.named("button", "Start again")).toBeHidden();
  await expect(page.getByText("Now try 50%")).toBeVisible();
  await app.click("Clear");
  await expect(page.getByText("Now try 50%")).toBeHidden();
});

test("arrow keys on a slider leave one mark on the chart", async ({ blank: app, page }) => {
  await page.clock.install();
  await app.visit("world=epidemic&seed=1");
  await app.click("Step");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.named("button", "Play").press("Enter");
  for (let press = 0; press < 3; press++) {
    await app.named("slider", "Travel").press("ArrowRight");
    await page.clock.runFor(300);
  }
  const marks = page.getByRole("list", { name: "Changes in mid-run" }).getByRole("listitem");
  await expect(marks).toHaveText([/^Travel 5% at step/]);
  await page.clock.runFor(1000);
  await app.named("slider", "Travel").press("ArrowRight");
  await expect(marks).toHaveCount(2);
});

test("Clear and Save both pause", async ({ blank: app }) => {
  await app.visit("world=mandala");
  await app.click("Play", "Save", "Close", "Play", "Clear");
  await expect(app.named("button", "Play")).toBeVisible();
  await app.nextFrame();
  await expect(app.population).toHaveText("0");
});

test("Save says what Golly would misread", async ({ blank: app, page }) => {
  await app.visit("rule=B03/S23");
  await expect(page.getByText("B03/S23: a cell is born with 0 or 3 neighbours")).toBeVisible();
  await app.click("Save");
  await expect(page.getByRole("button", { name: /^RLE/ })).toContainText("B0 rule inverted");
  await app.click("Close");
  await app.type("Rule", "Life");
  await app.click("Save");
  await expect(page.getByRole("button", { name: /^RLE/ })).toContainText("For Golly");
});

test("a notice goes with its board", async ({ app, page }) => {
  await app.open("x = 3, y = 9\n3o");
  const notice = page.getByText("may be cut short");
  await page.clock.install();
  await expect(notice).toBeVisible();
  await page.clock.pauseAt(Date.now() + 1000);
  await app.named("button", "Randomize").press("Enter");
  expect(await notice.count()).toBe(0);
});

test("Experiments reopens on the settings that its form was for", async ({ blank: app, page }) => {
  await app.visit("width=10&height=10");
  await app.click("Menu", "Experiments", "Life: final density against starting density", "Close");
  await app.click("Menu", "Experiments");
  await expect(page.getByText("128×128 Life board with the ready-made settings")).toBeVisible();
  await app.click("Use my present settings");
  await expect(page.getByText("10×10 Life board with your present settings")).toBeVisible();
});
