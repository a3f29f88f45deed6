// What universities ask for, in every world and dialog.

import { expect, test } from "./app.js";
import { longUnless } from "./controls.js";
import { lackSimd } from "./wasm.js";

const WORLDS = ["Life", "Outbreak", "Epidemic", "Mandala"];
const DIALOGS = [
  ["Presets"],
  ["Menu", "Patterns"],
  ["Menu", "Save"],
  ["Menu", "Share"],
  ["Menu"],
  ["Menu", "Experiments"],
  ["Menu", "Paste a pattern"],
  ["Menu", "My boards"],
  ["Menu", "Keys and gestures"],
];

const overflows = (element) => element.scrollWidth > element.clientWidth;

for (const colorScheme of ["light", "dark"]) {
  test.describe(`at 320 px, ${colorScheme}${longUnless(colorScheme === "light")}`, () => {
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

test("nothing starts by itself under reduced motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/#pattern=glider&autoplay=true");
  await expect(app.population).toHaveText("5");
  await expect(app.named("button", "Play")).toBeVisible();
});

test("a browser without SIMD gets a plain message", async ({ page }) => {
  await page.addInitScript(lackSimd);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("needs a browser with WebAssembly SIMD");
});
