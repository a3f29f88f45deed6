// Everything shown can be pressed: on every screen and at every size, each visible control is in view and on top.

import { expect, test } from "./app.js";
import { longUnless } from "./controls.js";
import { findUnpressable } from "./pressable.js";
import { JOURNEYS, WINDOWS } from "./screens.js";

// A touch screen has the largest controls.
test.use({ hasTouch: true, reducedMotion: "reduce" });

for (const { name, link, go, sizes = WINDOWS, isSample } of JOURNEYS) {
  test(`everything shown can be pressed: ${name}${longUnless(isSample)}`, async ({
    blank: app,
    page,
  }) => {
    test.slow();
    const faults = [];
    const first = page.viewportSize();
    await page.goto(`/#${link}`);
    await page
      .locator("#panel:not([hidden]), .tank .transport, main.lesson-reader nav")
      .first()
      .waitFor({ state: "attached" });
    await go(app, async (screen) => {
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        for (const fault of await page.evaluate(findUnpressable))
          faults.push(`${screen}, ${width}×${height}: ${fault}`);
      }
      await page.setViewportSize(first);
    });
    expect(faults).toEqual([]);
  });
}

test("the check finds a control that is covered, cut off or off the screen", async ({ page }) => {
  await page.setContent(`<style>button { width: 60px; height: 44px; flex: none }</style>
    <div style="display: flex; overflow: auto; width: 100px"><button>A</button><button>Scrolled</button></div>
    <div style="display: flex; overflow: hidden; width: 100px"><button>B</button><button>Cut</button></div>
    <button style="position: fixed; left: -50px">Off</button>
    <button>Under</button><button style="margin-left: -60px">Over</button>`);
  expect(await page.evaluate(findUnpressable)).toEqual([
    'button "Cut" is out of view',
    'button "Off" is out of view',
    'button "Under" is covered by button "Over"',
  ]);
});
