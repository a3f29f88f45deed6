// Each control of the full app that no other file tries does what it says.

import { App, expect, test } from "./app.js";

const GLIDER = "pattern=glider&width=20&height=20";

const width = async (app) => (await app.paintedBox()).width;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The saved scene's settings, by name. */
async function settings(app) {
  const lines = (await app.save("Scene")).matchAll(/^set (\w+) ?(.*)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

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
    test(`every setting of ${world} changes the scene, and its group's Defaults changes it back`, async ({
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
          controls: [...details.querySelectorAll("[data-setting]")].map(({ dataset }) => ({
            ...dataset,
          })),
        }));
        if (!isOpen) await group.locator("summary").press("Enter");
        for (const { kind, setting } of controls)
          await MOVES[kind](group.locator(`[data-setting=${setting}]`));
        groups.push({ title, names: controls.map(({ setting }) => setting) });
      }
      const [changed, expected] = [await settings(app), await shown(page)];
      const moved = groups.flatMap(({ names }) => names);
      expect(moved.length).toBeGreaterThan(10);
      expect(moved.filter((name) => changed[name] === first[name])).toEqual([]);

      // Backwards, as Board's Defaults hides Plane. The seed has no default.
      for (const { title, names } of groups.reverse().filter(({ title }) => title !== "More")) {
        await page.getByLabel(`Defaults for ${title}`).press("Enter");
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
      const presets = await page.locator("#presets button").all();
      const panels = new Set();
      for (const preset of presets) {
        await page.keyboard.press("n");
        await expect(app.generation).toHaveText("1");
        await preset.press("Enter");
        await expect(app.generation).toHaveText("0");
        await expect(page.locator("#presets .help")).toHaveText(await preset.getAttribute("title"));
        panels.add(JSON.stringify({ ...(await shown(page)), seed: null }));
      }
      expect(presets.length).toBeGreaterThan(1);
      expect(panels.size).toBe(presets.length);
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

test.describe("Over the board", () => {
  for (const [world, brushes] of Object.entries({
    outbreak: ["Immune"],
    epidemic: ["Susceptible", "Exposed", "Recovered", "Dead"],
  })) {
    test(`the other brushes of ${world} paint their own kind`, async ({ blank: app, page }) => {
      await app.visit(`world=${world}`);
      await app.click("Clear");
      for (const brush of brushes) {
        await app.named("radio", brush).click();
        for (const key of ["ArrowRight", "Enter"]) await app.board.press(key);
        await expect(page.locator("#chart-summary li", { hasText: brush }).locator("b")).toHaveText(
          "1",
        );
      }
    });
  }

  test("the zoom buttons and keys zoom, and F fits", async ({ blank: app, page }) => {
    await app.visit(GLIDER);
    const fitted = await width(app);
    await app.click("Zoom out", "Zoom out", "Zoom out");
    let before = await width(app);
    expect(before).toBeLessThan(fitted / 3);
    for (const [zoom, factor] of [
      [() => app.click("Zoom in"), 1.5],
      [() => press(page, "-"), 1 / 1.5],
      [() => press(page, "+"), 1.5],
      [() => press(page, "="), 1.5],
    ]) {
      await zoom();
      const after = await width(app);
      expect(after / before).toBeCloseTo(factor, 0.6);
      before = after;
    }
    await press(page, "f");
    expect(await width(app)).toBe(fitted);
  });

  test("the synopsis, a problem and an ending can each be put away", async ({
    blank: app,
    page,
  }) => {
    await app.visit("world=epidemic&seed=1&transmission=0&speed=1000");
    await app.click("Skip");
    await expect(page.locator(".synopsis")).toBeHidden();
    await app.open("x = 3, y = 3\n?");
    await expect(app.alert).toBeVisible();
    await app.click("Dismiss");
    await expect(app.alert).toBeHidden();
    await app.click("Play");
    await expect(page.locator(".ending")).toBeVisible();
    await app.click("Dismiss", "Step");
    await expect(page.locator(".ending")).toBeHidden();
  });
});

test.describe("The edit bar", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("Select all, Copy, Delete, Cut, Paste and Flip", async ({ blank: app, page }) => {
    await app.visit("pattern=3o$o!&width=20&height=20");
    await app.click("Select");
    for (const key of ["Shift+ArrowRight", "Shift+ArrowDown"]) await app.board.press(key);
    await app.click("Select all", "Copy");
    await expect.poll(() => clipboard(page)).toContain("3o$o!");
    await app.click("Delete");
    await expect(app.population).toHaveText("0");

    await page.evaluate(() => navigator.clipboard.writeText("4o$o!"));
    await app.click("Paste", "Flip", "Place");
    await press(page, "Control+a");
    await app.click("Cut");
    await expect(app.population).toHaveText("0");
    await expect.poll(() => clipboard(page)).toContain("4o$3bo!");
  });

  test("Ctrl+A, Ctrl+C, Backspace and T", async ({ blank: app, page }) => {
    await app.visit("pattern=3o!&width=20&height=20");
    await press(page, "Control+a", "ControlOrMeta+c", "Backspace");
    await expect(app.population).toHaveText("0");
    await press(page, "ControlOrMeta+v", "t", "Enter");
    expect(await app.save("RLE")).toMatch(/o\$\d*bo\$\d*bo!|o\$o\$o!/);
  });

  test("Paste says why it failed, and leaves the board alone", async ({ blank: app, page }) => {
    await app.visit(GLIDER);
    const scene = await app.save("Scene");
    await press(page, "Control+a");
    for (const [text, cause] of [
      ["", "The clipboard is empty"],
      [scene, "That is a whole scene"],
      ["x = 3, y = 3\nbo$2b?o$3o!", /line 2.*\?/i],
      ["30o!", "30×1"],
    ]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await app.click("Paste");
      await expect(app.alert).toContainText(cause);
    }
    await expect(app.population).toHaveText("5");
  });
});

test.describe("Keys", () => {
  test("C, R, undo and redo, unless single keys are switched off", async ({ blank: app, page }) => {
    await app.visit(`${GLIDER}&density=1`);
    for (const [key, population] of [
      ["c", "0"],
      ["r", "400"],
      ["Control+z", "0"],
      ["Control+z", "5"],
      ["Control+y", "0"],
      ["Control+Shift+z", "400"],
    ]) {
      await press(page, key);
      await expect(app.population, key).toHaveText(population);
    }
    await press(page, "?");
    await app.named("checkbox", "Single-key shortcuts").uncheck();
    await press(page, "Escape", "c");
    await expect(app.population).toHaveText("400");
    await press(page, "Control+z");
    await expect(app.population).toHaveText("0");
    await page.reload();
    await expect(app.population).toHaveText("0");
    await press(page, "r");
    await expect(app.population).toHaveText("0");
  });

  test("Ctrl+Arrows leap, and D puts the pen away", async ({ blank: app, page }) => {
    await app.visit("width=30&height=30&density=0");
    await app.board.focus();
    await press(page, "Control+ArrowRight", "Enter", "d", "Enter");
    expect(await app.liveCells()).toEqual(["25,15"]);
  });

  test("L, Ctrl+O and Ctrl+S lead to a pattern, a file and Life 1.06", async ({ app, page }) => {
    await press(page, "l");
    await app.click("Guns", "All", "Open Block");
    await expect(app.population).toHaveText("4");
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Control+o");
    const file = { name: "row.rle", mimeType: "text/plain", buffer: Buffer.from("3o!") };
    await (await chooser).setFiles(file);
    await expect(app.population).toHaveText("3");
    await press(page, "Control+s");
    const saved = await app.download(() => page.getByRole("button", { name: /^Life 1/ }).click());
    expect(`${saved}`).toMatch(/^#Life 1\.06\n(#.*\n)*(-?\d+ -?\d+\n){3}$/);
  });

  test("the arrows, Home and End move through the worlds' tabs", async ({ app, page }) => {
    await app.named("tab", "Life").focus();
    for (const [key, world] of [
      ["ArrowRight", "Outbreak"],
      ["End", "Workshop"],
      ["ArrowLeft", "Mandala"],
      ["Home", "Life"],
    ]) {
      await press(page, key);
      await expect(page.getByRole("tab", { selected: true })).toHaveText(world);
    }
  });
});

test.describe("Dialogs", () => {
  test("the menu's steppers each move their setting, both ways", async ({ blank: app }) => {
    await app.visit("width=60&height=60&speed=10&density=0.5");
    let before = await settings(app);
    for (const [sign, buttons] of [
      [-1, ["Less population", "Smaller grid", "Slower"]],
      [1, ["More population", "Larger grid", "Faster"]],
    ]) {
      await app.click("Menu", ...buttons, "Close");
      const after = await settings(app);
      for (const name of ["density", "width", "height", "speed"])
        expect(Math.sign(after[name] - before[name]), name).toBe(sign);
      before = after;
    }
  });

  test("the menu resumes, pauses, starts anew and takes a pattern", async ({
    blank: app,
    page,
  }) => {
    await app.visit(`${GLIDER}&density=1&speed=60`);
    await app.click("Menu", "Resume the run");
    await expect(page.getByLabel("Generation", { exact: true })).not.toHaveText("0");
    await press(page, "p");
    // A press outside a dialog closes it.
    await page.mouse.click(5, 400);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(app.named("button", "Play")).toBeVisible();
    await app.click("Menu", "New simulation");
    await expect(app.population).toHaveText("400");
    await app.click("Menu", "Paste a pattern");
    await page.getByRole("dialog").getByRole("textbox").fill("OO\nOO");
    await app.click("Put it on the board");
    await expect(app.population).toHaveText("4");
  });

  test("Dark page darkens the page and the board, and is remembered", async ({
    blank: app,
    page,
  }) => {
    await app.visit(GLIDER);
    const corner = (await app.locator())(0, 0);
    const colors = async () => [
      await page.locator("body").evaluate((body) => getComputedStyle(body).color),
      await app.colorAt(...corner),
    ];
    const light = await colors();
    await app.click("Menu", "Dark page", "Close");
    const dark = await colors();
    for (const color of dark) expect(light).not.toContain(color);
    await page.reload();
    await expect.poll(colors).toEqual(dark);
    await app.click("Menu", "Dark page", "Close");
    expect(await colors()).toEqual(light);
  });

  test("Share's switches reach the link, and each snippet is copied", async ({
    blank: app,
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.visit(GLIDER);
    await app.click("Share");
    await expect(app.named("textbox", "Link")).toHaveValue(/#scene=[^&]+$/);
    for (const name of ["Autoplay", "Show the learning tools"])
      await app.named("checkbox", name).check();
    await app.click("Copy the iframe");
    await expect.poll(() => clipboard(page)).toMatch(/^<iframe .*learn=true/);
    await app.click("Copy the element");
    await expect.poll(() => clipboard(page)).toMatch(/<life-tank .*learn="true"/);
    await app.visit(new URL(await app.named("textbox", "Link").inputValue()).hash.slice(1));
    await expect(app.named("checkbox", "Explain")).toBeVisible();
    await expect(app.generation).not.toHaveText("0");
  });

  test("Check my program judges by the steps, rule and edges in its fields", async ({
    blank: app,
    page,
  }) => {
    await app.visit("learn=check");
    const dialog = new App(page, app.named("dialog", "Check my program"));
    await dialog.named("textbox", "Starting board").fill("0 1 0\n0 1 0\n0 1 0");
    for (const [change, output] of [
      [() => dialog.named("spinbutton", "Steps").fill("2"), "0 1 0\n0 1 0\n0 1 0"],
      [() => dialog.named("combobox", "Edges").selectOption("Wrap around"), "0 0 0\n0 0 0\n0 0 0"],
      [() => dialog.named("textbox", "Rule").fill("B3/S28"), "1 1 1\n1 1 1\n1 1 1"],
    ]) {
      await change();
      await dialog.named("textbox", "What your program printed").fill(output);
      await dialog.click("Check");
      await expect(dialog.root).toContainText("Right!");
    }
  });

  test("a board's picture in My boards opens it, and Keep keeps it", async ({ app, page }) => {
    await app.click("Clear");
    await app.board.press("Enter");
    await app.click("Randomize", "Menu", "My boards", "Delete", "Keep");
    await expect(app.named("button", "Delete for good")).toBeHidden();
    await page.locator("#boards canvas").click();
    await expect(app.population).toHaveText("1");
  });
});

test.describe("Full screen", () => {
  const seed = (page) => page.getByLabel("Seed", { exact: true });

  /** Says whether the wait for a new design brings one. */
  async function movesOn(page) {
    const before = await seed(page).inputValue();
    // The second leap is for the fade, which the first only begins.
    for (const milliseconds of [45_000, 2000]) await page.clock.fastForward(milliseconds);
    return (await seed(page).inputValue()) !== before;
  }

  test.beforeEach(async ({ blank: app, page }) => {
    await page.clock.install();
    await app.visit("world=mandala&seed=1&speed=1");
  });

  test("New designs, Pause and P each stop the slideshow, and start it again", async ({
    blank: app,
    page,
  }) => {
    await app.click("Full screen");
    const screen = new App(page, app.named("dialog", "Full screen"));
    const toggle = () => screen.named("checkbox", "New designs").click();
    for (const [name, stop, start] of [
      ["New designs", toggle, toggle],
      ["Pause", () => screen.click("Pause"), () => screen.click("Play")],
      ["P", () => press(page, "p"), () => press(page, "p")],
    ]) {
      await stop();
      await expect(screen.named("button", name === "New designs" ? "Pause" : "Play")).toBeVisible();
      expect(await movesOn(page), `stopped by ${name}`).toBe(false);
      await start();
      expect(await movesOn(page), `started by ${name}`).toBe(true);
    }
  });

  test("a design that was drawn stays, unless new ones are asked for", async ({
    blank: app,
    page,
  }) => {
    await app.board.press("Enter");
    await app.click("Full screen");
    expect(await movesOn(page)).toBe(false);
    await app.named("checkbox", "New designs").check();
    expect(await movesOn(page)).toBe(true);
  });
});

test("Share's embedding section folds away, and unfolds with its preview", async ({
  app,
  page,
}) => {
  await app.click("Clear", "Share");
  const preview = page.getByRole("group", { name: "Preview" });
  await app.unfold("Embed in a course site");
  await expect(preview).toBeHidden();
  await app.click("Close", "Randomize");
  const population = await app.population.textContent();
  await app.click("Share");
  await app.unfold("Embed in a course site");
  await expect(preview.getByRole("status", { name: "Population" })).toHaveText(population);
});

test("Outbreak's ready-made experiment gives runs of that world", async ({ app, page }) => {
  await app.click("Menu", "Experiments", "Outbreak: survivors against the rehab zone's size");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByLabel("Vary")).toHaveValue("rehab_radius");
  await expect.poll(() => page.locator("#findings-plot canvas").count()).toBe(1);
  await app.click("Cancel", "Open this run");
  await expect(app.named("tab", "Outbreak")).toHaveAttribute("aria-selected", "true");
});
