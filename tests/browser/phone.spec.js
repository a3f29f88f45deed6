import { expect, test } from "./app.js";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

test("every world leaves the board 60% of the height, and cuts off no brush", async ({
  app,
  page,
}) => {
  for (const world of ["Life", "Outbreak", "Epidemic", "Mandala", "Workshop"]) {
    await app.named("tab", world).tap();
    const [canvas, board] = [await app.board.boundingBox(), await app.paintedBox()];
    expect(canvas.height, world).toBeGreaterThanOrEqual(0.6 * 667);
    expect(board.width * board.height, world).toBeGreaterThan(0.8 * canvas.width * canvas.height);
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
  await app.click("Play");
  await expect.poll(picture).not.toBe(early);
  await app.click("Pause", "Chart");
  await expect(app.named("checkbox", "Show the line of Infectious")).toBeInViewport();
  await app.expectAccessible();

  await app.click("Menu", "Save");
  const scene = await app.download(() => page.getByRole("button", { name: /^Scene/ }).tap());
  expect(`${scene}`).toMatch(/^set height 9\d$/m);
});
