// A browser's own translation replaces the page's text nodes. Live text must go on changing after that.

import { expect, test } from "./app.js";
import { longUnless } from "./controls.js";
import { JOURNEYS } from "./screens.js";

/**
 * Wraps text in <font> as it appears, as Chrome does, but leaves its words alone. If the page then
 * writes to or removes a node that was taken out, the user sees old text, and `staleTexts` lists it.
 */
function translate() {
  globalThis.staleTexts = [];
  function wrap(node) {
    if (node.nodeType !== Node.TEXT_NODE) return [...node.childNodes].forEach(wrap);
    const parent = node.parentElement;
    if (!parent?.translate || !node.data.trim() || parent.closest("font, script, style, textarea"))
      return;
    const font = Object.assign(document.createElement("font"), { textContent: node.data });
    node.replaceWith(font);
    const check = () => queueMicrotask(() => font.isConnected && staleTexts.push(font.textContent));
    // Preact removes a node only if it has a parent, so asking for that is the sign.
    Object.defineProperties(node, { data: { set: check }, parentNode: { get: check } });
  }
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) [...addedNodes].forEach(wrap);
  });
  const watch = (root) => observer.observe(root, { childList: true, subtree: true });
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const shadow = attachShadow.call(this, options);
    watch(shadow);
    return shadow;
  };
  watch(document);
}

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.addInitScript(translate));

test("a translated page goes on changing, and leaves rules alone", async ({ blank: app, page }) => {
  await app.visit("pattern=blinker&width=9&height=9");
  await expect(app.named("button", "Play").locator("font")).toHaveText("Play");
  await app.click("Step", "Step");
  await expect(app.generation).toHaveText("2");
  await expect(page.locator(".cycle")).toContainText("2");
  await app.click("Play", "Pause", "Clear");
  await expect(app.population).toHaveText("0");
  await expect(page.locator(".cycle")).not.toContainText("2");

  await app.named("tab", "Workshop").click();
  const rules = app.named("region", "Rules editor");
  await expect(rules.locator(".pce-line").first()).toBeVisible();
  await expect(rules.locator(".pce-line font")).toHaveCount(0);
  expect(await page.evaluate(() => globalThis.staleTexts)).toEqual([]);
});

for (const { name, link, go, isSample } of JOURNEYS) {
  test(`no translated text goes stale: ${name}${longUnless(isSample)}`, async ({
    blank: app,
    page,
  }) => {
    await page.goto(`/#${link}`);
    await page.locator("#panel, .tank .transport, main nav").first().waitFor({ state: "attached" });
    await go(app, () => {});
    expect(await page.evaluate(() => globalThis.staleTexts)).toEqual([]);
  });
}
