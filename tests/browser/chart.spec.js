import { expect, test } from "./app.js";

/** Runs in the page: notes the size of the type in which each number of a chart is written. */
function watchType() {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText } = context;
  globalThis.typeSizes = [];
  context.fillText = function (...values) {
    if (this.canvas.closest?.(".plot"))
      globalThis.typeSizes.push(Number(this.font.match(/([\d.]+)px/)[1]));
    fillText.apply(this, values);
  };
}

const smallestType = (page) =>
  page.evaluate(
    () => globalThis.typeSizes.length && Math.min(...globalThis.typeSizes) / devicePixelRatio,
  );

for (const language of ["C", "en-US@posix"]) {
  test(`the chart is drawn when the browser's language is ${language}`, async ({
    blank: app,
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "language", { value }),
      language,
    );
    await page.addInitScript(watchType);
    await app.visit("world=epidemic");
    await expect.poll(() => smallestType(page)).toBeGreaterThan(0);
  });
}

test.describe("on a 2× screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the chart's numbers keep their size", async ({ blank: app, page }) => {
    await page.addInitScript(watchType);
    await app.visit("world=epidemic");
    await expect.poll(() => smallestType(page)).toBe(11);
  });
});

test("the chart stays beside a far slider, grows, and rescales without a line", async ({
  blank: app,
  page,
}) => {
  await page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { fillText } = context;
    globalThis.written = [];
    context.fillText = function (text, ...place) {
      globalThis.written.push(`${text}`);
      fillText.call(this, text, ...place);
    };
  });
  await app.visit("world=epidemic&seed=1");
  await app.click("Step");
  await app.named("slider", "Density").focus();
  const plot = page.locator("#plot");
  await expect(plot).toBeInViewport({ ratio: 0.99 });
  const small = await plot.boundingBox();
  await app.click("Enlarge the chart");
  expect((await plot.boundingBox()).height).toBeGreaterThan(2 * small.height);

  const newNumbers = () => page.evaluate(() => globalThis.written.splice(0).join(" "));
  await expect.poll(newNumbers).toContain("K");
  await app.named("checkbox", "Show the line of Susceptible").uncheck();
  await expect.poll(newNumbers).toMatch(/^[\d. ]+$/);
  await app.click("Shrink the chart");
  await expect(app.named("checkbox", "Show the line of Susceptible")).not.toBeChecked();
});
