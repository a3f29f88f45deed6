// Each control of the side panel that no other file tries does what it says.

import { App, expect, openingStep, test } from "./app.js";
import { GLIDER, longUnless, settings } from "./controls.js";

test.describe("The side panel", () => {
  /** What each setting's control shows, by name. It is quicker to read than a saved scene. */
  const shown = (page) =>
    page
      .locator("#settings [data-setting]")
      .evaluateAll((controls) =>
        Object.fromEntries(
          controls.map((control) => [
            control.dataset.setting,
            [...control.querySelectorAll("input, select")].map((it) => [it.value, it.checked]),
          ]),
        ),
      );

  async function chooseAnother(control) {
    await control.locator("select").selectOption({
      label: await control.locator("option:not(:checked)").first().textContent(),
    });
  }

  async function slide(control) {
    const slider = control.locator("input");
    const isAtEnd = await slider.evaluate(({ value, max }) => value === max);
    await slider.press(isAtEnd ? "ArrowLeft" : "ArrowRight");
  }

  /** By the kind of control. A kind that has no entry here fails the test. */
  const MOVES = {
    choice: chooseAnother,
    oneof: chooseAnother,
    rule: chooseAnother,
    share: slide,
    slider: slide,
    switch: (control) => control.locator("input").press("Space"),
    counts: (control) => control.locator("input").first().press("Space"),
    color: (control) => control.locator("input").fill("#123456"),
    async field(control) {
      const field = control.locator("input");
      await field.fill(`${Number(await field.inputValue()) + 2}`);
      await field.press("Enter");
    },
  };

  for (const world of ["life", "outbreak", "epidemic", "mandala"]) {
    test(`every setting of ${world} changes the scene, and its group's Defaults changes it back${longUnless(world === "life")}`, async ({
      blank: app,
      page,
    }) => {
      await app.visit(`world=${world}&seed=1`);
      await app.click("Clear");
      const [first, firstShown] = [await settings(app), await shown(page)];
      const groups = [];
      for (const group of await page.locator("#settings details").all()) {
        const { title, isOpen, controls } = await group.evaluate((details) => ({
          title: details.querySelector("summary").textContent,
          isOpen: details.open,
          controls: [...details.querySelectorAll("[data-setting]:not([hidden])")].map(
            ({ dataset }) => ({
              ...dataset,
            }),
          ),
        }));
        if (!isOpen) await group.locator("summary").press("Enter");
        // The switches above it have moved the surface, and moving it again would take them back.
        for (const { kind, setting } of controls.filter((it) => it.setting !== "surface"))
          await MOVES[kind](group.locator(`[data-setting=${setting}]`));
        groups.push({ title, names: controls.map(({ setting }) => setting) });
      }
      const [changed, expected] = [await settings(app), await shown(page)];
      const moved = groups.flatMap(({ names }) => names);
      expect(moved.length).toBeGreaterThan(10);
      expect(moved.filter((name) => name !== "surface" && changed[name] === first[name])).toEqual(
        [],
      );

      // Backwards, as Board's Defaults hides Plane. The seed has no default.
      const isRestorable = ({ title }) => !["More", "Other surfaces"].includes(title);
      for (const { title, names } of groups.reverse().filter(isRestorable)) {
        await page.getByLabel(`Defaults for ${title}`).press("Enter");
        if (title === "Board" && world === "life") names.push("surface");
        for (const name of names) expected[name] = firstShown[name];
        expect(await shown(page), title).toEqual(expected);
      }
    });
  }

  for (const world of ["outbreak", "epidemic", "mandala"]) {
    test(`every preset of ${world} starts a run with its own settings and note`, async ({
      blank: app,
      page,
    }) => {
      await app.visit(`world=${world}`);
      await page.locator("#presets button").first().waitFor();
      const presets = await page.locator("#presets button").all();
      const panels = new Set();
      let step = 0;
      for (const preset of presets) {
        await page.keyboard.press("n");
        await expect(app.generation).toHaveText(`${step + 1}`);
        await preset.press("Enter");
        step = await openingStep(page.getByRole("tab", { selected: true }));
        await expect(app.generation).toHaveText(`${step}`);
        await expect(page.locator("#presets .help")).toHaveText(await preset.getAttribute("title"));
        panels.add(JSON.stringify({ ...(await shown(page)), seed: null }));
      }
      expect(presets.length).toBeGreaterThan(1);
      expect(panels.size).toBe(presets.length);
      // A canvas that has yet to be painted has the default width.
      const canvases = page.locator("#presets canvas");
      await expect(canvases.last()).not.toHaveJSProperty("width", 300);
      const pictures = await canvases.evaluateAll((all) => all.map((it) => it.toDataURL()));
      expect(new Set(pictures).size).toBe(presets.length);
    });
  }

  for (const [world, kinds] of Object.entries({
    outbreak: { "Dead zone": "dead", "Rehab zone": "rehab" },
    epidemic: { Quarantine: "quarantine", Hospital: "hospital" },
  })) {
    test(`each zone of ${world} is added by its button or its brush, and shaped in numbers`, async ({
      blank: app,
      page,
    }) => {
      await app.visit(`world=${world}&seed=1`);
      await app.click("Clear");
      await app.unfold(/^Zones$/);
      const at = await app.locator(120);
      const zones = [];
      for (const [index, [label, kind]] of Object.entries(kinds).entries()) {
        const x = 6 + 14 * index;
        await app.click(`Add ${label.toLowerCase()}`);
        const zone = new App(page, page.locator("#zone-list fieldset").last());
        for (const [field, number] of Object.entries({ x, y: 70, Radius: 3 }))
          await zone.type(field, number);
        await app.named("radio", label).click();
        await app.drag(at(x, 6), at(x + 4, 6));
        zones.push(`zone ${kind} ${x} 70 3`, `zone ${kind} ${x} 6 4`);
      }
      const scene = await app.save("Scene");
      for (const zone of zones) expect(scene).toContain(zone);
    });
  }

  test("another world's panel is shown from its top", async ({ blank: app, page }) => {
    await app.visit("world=outbreak");
    await app.unfold("Jump");
    await expect(page.locator("#presets > summary")).not.toBeInViewport();
    await app.named("tab", "Epidemic").click();
    await expect(page.locator("#side-panel")).toHaveJSProperty("scrollTop", 0);
  });

  test("Go goes to the generation, and the chart unfolds to show the run", async ({
    blank: app,
    page,
  }) => {
    await app.visit(GLIDER);
    await app.unfold("Jump");
    await page.getByLabel("Go to generation").fill("12");
    await app.click("Go");
    await expect(app.generation).toHaveText("12");
    await app.unfold("Chart");
    await expect(page.locator("#chart-summary")).toContainText("Alive 5 high 5 at 0");
  });
});
