// What universities ask for, in every world and dialog.

import { expect, test } from "./app.js";

const WORLDS = ["Life", "Outbreak", "Epidemic", "Mandala"];
const DIALOGS = [
  ["Patterns"],
  ["Save"],
  ["Share"],
  ["Menu"],
  ["Menu", "Experiments"],
  ["Menu", "Paste a pattern"],
  ["Menu", "Earlier work"],
  ["Menu", "Keys and gestures"],
];

const overflows = (element) => element.scrollWidth > element.clientWidth;

for (const colorScheme of ["light", "dark"]) {
  test.describe(`at 320 px, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport: { width: 320, height: 568 } });

    test("every world reflows and passes axe", async ({ app, page }) => {
      test.slow();
      for (const world of WORLDS) {
        await app.named("tab", world).click();
        await app.expectAccessible();
        expect(await page.locator("html").evaluate(overflows), world).toBe(false);
        await expect(app.named("button", "Play")).toBeInViewport({ ratio: 1 });
      }
    });

    test("every dialog reflows, passes axe and lets the keyboard go", async ({ app, page }) => {
      test.slow();
      await app.named("tab", "Epidemic").click();
      for (const path of DIALOGS) {
        for (const name of path) await app.named("button", name).press("Enter");
        await app.expectAccessible();
        expect(await page.locator("dialog[open]").evaluate(overflows), `${path}`).toBe(false);
        await page.keyboard.press("Escape");
        await expect(page.locator("dialog[open]")).toHaveCount(0);
      }
    });
  });
}

test("a strobing rule runs at full speed, but is not seen to flash", async ({ app, page }) => {
  await page.goto("/#rule=B0/S&density=0&speed=60&autoplay=true");
  await expect.poll(() => app.number(app.generation)).toBeGreaterThan(20);
  const { changes, seconds } = await app.board.evaluate(async (board) => {
    const start = performance.now();
    const colors = [];
    while (colors.length < 90) {
      await new Promise(requestAnimationFrame);
      colors.push(
        `${board.getContext("2d").getImageData(board.width / 2 + 12, board.height / 2 + 12, 1, 1).data[1] >> 6}`,
      );
    }
    const changes = colors.filter(
      (color, index) => index > 0 && color !== colors[index - 1],
    ).length;
    return { changes, seconds: (performance.now() - start) / 1000 };
  });
  expect(changes).toBeLessThanOrEqual(6 * seconds);
});

test("nothing starts by itself under reduced motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/#pattern=glider&autoplay=true");
  await expect(app.population).toHaveText("5");
  await expect(app.named("button", "Play")).toBeVisible();
});

test("a browser without SIMD gets a plain message", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () =>
      Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
  });
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("needs a browser with WebAssembly SIMD");
});
