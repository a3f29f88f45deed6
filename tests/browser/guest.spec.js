// An embed leaves its page what is the page's, and suits itself to it.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, expect } from "./app.js";
import { middleOf, swipe, touch } from "./fingers.js";
import { lesson, shared, tank, test } from "./hosts.js";

const EMPTY = 'columns="10" rows="10" density="0"';
const SPACE = '<div style="height: 300vh"></div>';
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const scene = (player) => player.run(({ universe }) => universe.save("scene"));

test("the page hears none of the player's keys but Tab and an unused Escape", async ({
  page,
  openLesson,
}) => {
  await openLesson(`<life-tank ${EMPTY} controls="all"></life-tank>
    <script>heard = []; for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => heard.push(type + " " + key))</script>`);
  const player = tank(page);
  for (const key of ["p", "n", "ArrowRight", "Enter", "/"]) await player.board.press(key);
  await player.click("Settings");
  await player.named("textbox", "Rule").pressSequentially("S/");
  await page.keyboard.down("Escape");
  await expect(player.named("textbox", "Rule")).toBeHidden();
  for (const key of ["Escape", "Tab"]) await page.keyboard.down(key);
  expect(await page.evaluate(() => globalThis.heard)).toEqual(["keydown Escape", "keydown Tab"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function expectScrollOnly(player) {
    const before = [await scene(player), await player.picture()];
    const top = await player.page.evaluate(() => scrollY);
    await swipe(player);
    await expect.poll(() => player.page.evaluate(() => scrollY)).toBeGreaterThan(top);
    expect([await scene(player), await player.picture()]).toEqual(before);
  }

  for (const options of ["", "draw", "predict", "explain", 'controls="all"']) {
    test(`after a tap, a swipe still scrolls the page, with ${options || "no options"}`, async ({
      page,
      openLesson,
    }) => {
      await openLesson(`<life-tank ${EMPTY} ${options}></life-tank>${SPACE}`);
      const player = tank(page);
      await player.board.tap();
      await expectScrollOnly(player);
      await expect(player.population).toHaveText("0");
    });
  }

  test("a finger draws while the reader has Draw on", async ({ page, openLesson }) => {
    await openLesson(`<life-tank ${EMPTY} draw></life-tank>${SPACE}`);
    const player = tank(page);
    await player.named("button", "Draw").tap();
    await swipe(player);
    expect(await player.number(player.population)).toBeGreaterThan(1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await player.named("button", "Draw").tap();
    await expectScrollOnly(player);
  });

  test("two fingers move the board once it has been tapped", async ({ page, openLesson }) => {
    await openLesson(`<life-tank ${EMPTY}></life-tank>${SPACE}`);
    const player = tank(page);
    await player.board.tap();
    const { width } = await player.paintedBox();
    const [x, y] = await middleOf(player.board);
    await touch(
      page,
      [
        [x - 80, y],
        [x - 40, y],
      ],
      [
        [x + 80, y],
        [x + 40, y],
      ],
    );
    expect((await player.paintedBox()).width).toBeLessThan(0.6 * width);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  for (const options of ["", "draw", "predict"]) {
    test(`a finger can pause with controls=none and ${options || "nothing else"}`, async ({
      page,
      openLesson,
    }) => {
      await openLesson(
        `<life-tank ${EMPTY} controls="none" speed="60" autoplay ${options}></life-tank>`,
      );
      const player = tank(page);
      const generation = async () => {
        for (let frame = 0; frame < 4; frame++) await player.nextFrame();
        return player.run(({ universe }) => Number(universe.generation()));
      };
      await expect.poll(generation).toBeGreaterThan(0);
      if (options === "draw") await player.named("button", "Draw").tap();
      await (options ? player.named("button", "Pause") : player.board).tap();
      expect(await generation()).toBe(await generation());
    });
  }
});

test("a finger on a laptop's screen taps cells, and scrolls", async ({ page, openLesson }) => {
  await openLesson(`<life-tank ${EMPTY} draw></life-tank>${SPACE}`);
  const player = tank(page);
  await expect(player.named("button", "Draw")).toHaveAttribute("aria-pressed", "true");
  const middle = await middleOf(player.board);
  await touch(page, [middle, middle]);
  await expect(player.population).toHaveText("1");
  await swipe(player);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(player.population).toHaveText("1");
});

test("a view that was framed on a desktop is not cropped on a phone", async ({
  blank: app,
  page,
}) => {
  await app.visit("pattern=gosper-glider-gun&width=40&height=12");
  await app.click("Zoom out");
  const link = await shared(app);
  await page.setViewportSize(PHONE.viewport);
  await page.goto("about:blank");
  await page.goto(`${link}&embed=true`);
  for (const action of ["Step", "Reset"]) {
    await app.click(action);
    const { width, height } = await app.paintedBox();
    expect(Math.round((12 * width) / height)).toBeGreaterThanOrEqual(39);
  }
});

test("it takes its theme from the page, then from the system, unless it is told", async ({
  page,
  openLesson,
}) => {
  await openLesson(`<life-tank ${EMPTY}></life-tank>`);
  const player = tank(page);
  const themes = async () => {
    const board = await player.colorAt(...(await player.locator(10))(5, 5));
    const bar = await player.root
      .locator(".transport")
      .evaluate((bar) => getComputedStyle(bar).backgroundColor.match(/\d+/)[0]);
    return [Number.parseInt(board.slice(1, 3), 16), bar].map((red) =>
      red < 128 ? "dark" : "light",
    );
  };
  for (const [system, pageStyle, ownStyle, theme] of [
    ["light", "", "", "light"],
    ["dark", "", "", "dark"],
    ["dark", "color: #000000de", "", "light"],
    ["light", "color: oklch(0.9 0.02 250); background: #123", "", "dark"],
    ["light", "color: #eee; background: #123", "light", "light"],
    ["light", "color: #eee; background: #123", "", "dark"],
    ["dark", "color-scheme: light", "", "light"],
    ["light", "color-scheme: dark", "", "dark"],
    ["light", "", "", "light"],
    ["light", "", "dark", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme: system });
    await player.root.evaluate(
      (element, styles) => {
        [document.documentElement.style.cssText, element.style.colorScheme] = styles;
      },
      [pageStyle, ownStyle],
    );
    await expect.poll(themes, `${[system, pageStyle, ownStyle]}`).toEqual([theme, theme]);
  }
});

test("it follows a theme that changes while the page hides it for a moment", async ({
  page,
  openLesson,
}) => {
  await openLesson(`<life-tank ${EMPTY}></life-tank>`);
  const { root, board } = tank(page);
  await board.waitFor();
  await root.evaluate((element) => {
    Object.assign(element.style, { display: "none", color: "white" });
    element.getBoundingClientRect();
    element.style.display = "";
  });
  await expect(root.locator(".tank")).toHaveAttribute("data-theme", "dark");
});

test("an iframe takes its theme from its own style", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: null });
  const frame = `<iframe src="${(await host()).app}#density=0&embed=true" height="400" style="color-scheme: dark"></iframe>`;
  await page.goto((await host({ "index.html": lesson(frame) })).url);
  const player = new App(page, page.frameLocator("iframe"));
  expect(await player.colorAt(...(await player.locator())(5, 5))).toMatch(/^#[01]/);
});

test("the HTML file follows the author's choices, and leads to the app", async ({
  blank: app,
  page,
  browser,
}, testInfo) => {
  await app.visit("pattern=block&width=20&height=20");
  await app.click("Share");
  const context = await browser.newContext({ ...PHONE, offline: true });
  const reader = new App(await context.newPage());
  async function openFile(controls, mayDraw) {
    await page.getByLabel("Controls shown").selectOption(controls);
    await page.getByLabel("Readers may draw").setChecked(mayDraw);
    const file = testInfo.outputPath(`${controls}.html`);
    writeFileSync(file, await app.download(() => app.click("HTML file that works offline")));
    await reader.page.goto(pathToFileURL(file).href);
    await swipe(reader);
    await expect(reader.population).toHaveText("4");
  }

  await openFile("Transport", false);
  for (const name of ["Draw", "Clear"]) await expect(reader.named("button", name)).toBeHidden();
  await openFile("All", true);
  await reader.click("Clear", "Draw");
  await swipe(reader);
  await expect(reader.population).not.toHaveText("0");
  await reader.click("Reset");
  await expect(reader.population).toHaveText("4");

  const opened = context.waitForEvent("page");
  await reader.named("link", "Open in Lifetank").click();
  const full = new App(await opened);
  await full.click("Menu", "Save");
  await expect(full.population).toHaveText("4");
  await context.close();
});

test("a framework's false turns a switch off", async ({ page, openLesson }) => {
  await openLesson('<life-tank controls="all"></life-tank>');
  const player = tank(page);
  await player.run((element) => {
    // As React does: a property if there is one, and otherwise no attribute.
    for (const name of ["draw", "grid"]) if (name in element) element[name] = false;
    return element.ready;
  });
  await expect(player.named("button", "Draw")).toBeHidden();
  expect(await scene(player)).toContain("set grid false");
  await player.run((element) => Object.assign(element, { draw: undefined }).draw);
  await expect(player.named("button", "Draw")).toBeVisible();
});
