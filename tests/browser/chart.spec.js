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
