// A small screen has all that a large one has. That nothing is covered is checked in pressable.spec.js.

import { expect, test } from "./app.js";
import { middleOf } from "./fingers.js";

test.use({ hasTouch: true });

const PHONES = [
  [667, 375],
  [320, 568],
];

test("the sliders and the chart stay in view beside the Rules panel", async ({
  blank: app,
  page,
}) => {
  await app.visit("world=workshop");
  for (const [width, height] of [
    [1183, 720],
    [1024, 768],
    [768, 1024],
    [667, 375],
    [375, 667],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(app.named("region", "Rules editor")).toBeInViewport({ ratio: 0.99 });
    for (const part of [app.board, app.named("slider", "Cover"), page.locator("#plot")])
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
  }
});

test("the learning tools take no room while the Rules panel hides them", async ({
  blank: app,
  page,
}) => {
  await app.visit("world=workshop&learn=true");
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    for (const part of [app.named("slider", "Cover"), page.locator("#plot")])
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
    const board = await page.locator(".screen").boundingBox();
    const strip = await page.locator(".side-panel").boundingBox();
    expect(board.y + board.height).toBeCloseTo(strip.y, 0);
  }
});

for (const [width, height] of PHONES) {
  test(`a lesson's Play and Try need no scrolling at ${width}×${height}`, async ({
    blank: app,
    page,
  }) => {
    const expectInView = async (...parts) => {
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    };
    const [play, attempt] = ["Play", "Try"].map((name) => app.named("button", name).last());
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await page.goto("/#lesson=epidemic-lab");
    const board = page.locator(".lesson-board .screen");
    await expectInView(board, play);
    await app.named("button", "Draw").last().click();
    await expectInView(board, play, app.named("radio", "Hospital"));
    await page.locator(".lesson-reader nav select").selectOption({ index: 1 });
    await expectInView(board, play, attempt);
    await attempt.click();
    const outcome = page.getByText("Not yet");
    await outcome.waitFor();
    await expectInView(board, play, attempt, outcome);
    const [words, button] = [await outcome.boundingBox(), await attempt.boundingBox()];
    expect(words.y + words.height).toBeLessThanOrEqual(button.y + 1);
  });
}

test("an editable embed has its world's sliders, and those that the reader adds", async ({
  blank: app,
}) => {
  await app.visit("world=workshop&seed=1&edit=true&embed=true");
  const before = await app.number(app.population);
  await app.named("slider", "Cover").press("End");
  await expect.poll(() => app.number(app.population)).toBeGreaterThan(before);
  const rules = app.named("textbox", "Rules");
  await rules.fill(`${await rules.inputValue()}\nslider wind 1 from 0 to 5`);
  await expect(app.named("slider", "Wind")).toBeInViewport();
});

for (const [name, viewport] of Object.entries({
  sideways: { width: 667, height: 375 },
  upright: { width: 375, height: 667 },
})) {
  test.describe(`on a phone that is ${name}`, () => {
    test.use({ viewport });

    test("Things to see shows the pictures, even over a goal", async ({ blank: app }) => {
      for (const link of ["world=outbreak", "density=0&goal=alive%20%3D%204%20at%20step%200"]) {
        await app.visit(link);
        await app.click("Menu", "Things to see");
        await expect(app.named("button", "Forest fire")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("a bar that goes during a stroke leaves the board still until the stroke ends", async ({
  blank: app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.visit("world=outbreak&seed=1&density=0");
  await page.getByRole("button", { name: /More$/ }).click();
  const before = await app.board.boundingBox();
  await page.mouse.move(...(await middleOf(app.board)));
  await page.mouse.down();
  await expect(app.named("region", "Story")).toBeHidden();
  expect(await app.board.boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect
    .poll(async () => (await app.board.boundingBox()).height)
    .toBeGreaterThan(before.height);
});
