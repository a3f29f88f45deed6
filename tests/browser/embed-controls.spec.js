// Each control of each mode of the compact player does what it says. A control that has no entry
// here fails the test.

import { App, expect } from "./app.js";
import { longUnless } from "./controls.js";
import { lesson, tank, test } from "./hosts.js";

const BOARD = 'pattern="glider" columns="10" rows="10"';

const width = async (player) => (await player.paintedBox()).width;
const read = (player, member) =>
  player.root.evaluate(({ universe }, name) => Number(universe[name]()), member);
const expectCount = (player, member, count) => expect.poll(() => read(player, member)).toBe(count);
const pressCorner = async (player) => player.page.mouse.click(...(await player.locator(10))(0, 0));

/** By the control's name. Each starts from the author's scene. */
const EFFECTS = {
  async Play(player) {
    await player.click("Play");
    await expect.poll(() => read(player, "generation")).toBeGreaterThan(0);
    await player.click("Pause");
    await expect(player.named("button", "Play")).toBeVisible();
  },
  async Step(player) {
    await player.click("Step");
    await expect(player.generation).toHaveText("1");
  },
  async "Step back"(player) {
    await player.click("Step", "Step", "Step back");
    await expect(player.generation).toHaveText("1");
  },
  async Speed(player) {
    await player.named("slider", "Speed").press("ArrowRight");
    expect(await player.run(({ universe }) => universe.get("speed"))).toBeGreaterThan(1);
  },
  async Reset(player) {
    await player.click("Step", "Reset");
    await expect(player.generation).toHaveText("0");
  },
  async Chart(player) {
    await player.click("Step", "Chart");
    await expect(player.named("group", "Chart")).toContainText("Alive 5 high 5 at 0");
    await player.click("Chart");
    await expect(player.named("group", "Chart")).toBeHidden();
  },
  async "Open in Lifetank"(player) {
    await player.click("Step");
    const opened = player.page.context().waitForEvent("page");
    await player.named("link", "Open in Lifetank").click();
    await expect(new App(await opened).generation).toHaveText("1");
    await (await opened).close();
  },
  async Randomize(player) {
    await player.click("Randomize");
    expect(await read(player, "population")).toBeGreaterThan(10);
  },
  async Clear(player) {
    await player.click("Clear");
    await expectCount(player, "population", 0);
  },
  async Draw(player) {
    await pressCorner(player);
    await expectCount(player, "population", 6);
    await player.click("Draw");
    await pressCorner(player);
    await expectCount(player, "population", 6);
  },
  async Undo(player) {
    await pressCorner(player);
    await player.click("Undo");
    await expectCount(player, "population", 5);
  },
  async Redo(player) {
    await pressCorner(player);
    await player.click("Undo", "Redo");
    await expectCount(player, "population", 6);
  },
  async "Zoom in"(player) {
    const before = await width(player);
    await player.click("Zoom in");
    expect(await width(player)).toBeGreaterThan(before);
  },
  async "Zoom out"(player) {
    const before = await width(player);
    await player.click("Zoom out");
    expect(await width(player)).toBeLessThan(before);
  },
  async Fit(player) {
    const before = await width(player);
    await player.click("Zoom out", "Fit");
    expect(await width(player)).toBe(before);
  },
  async Learn(player) {
    await player.click("Step", "Learn", "Back to start");
    await expect(player.generation).toHaveText("0");
    await player.named("slider", "Timeline").press("End");
    await expect(player.generation).toHaveText("1");
    await player.named("checkbox", "Explain").check();
    await expect(player.named("group", "Lesson")).toContainText("Each number counts");
  },
  async Settings(player) {
    await player.click("Settings");
    await player.type("Width", 12);
    await expectCount(player, "width", 12);
    await player.click("Defaults for Board");
    await expectCount(player, "width", 20);
  },
};

for (const options of [
  'controls="none" draw',
  "",
  "draw",
  'controls="all" draw="false"',
  'controls="all"',
]) {
  test(`every control works with ${options || "no options"}${longUnless(options === 'controls="all"')}`, async ({
    page,
    openLesson,
  }) => {
    await openLesson(`<life-tank ${BOARD} ${options}></life-tank>`);
    const player = tank(page);
    await expect(player.board).toBeVisible();
    const controls = [
      ...(await player.root.ariaSnapshot()).matchAll(
        /(?:button|link|slider|checkbox|radio) "(.*?)"/g,
      ),
    ];
    expect(controls.length).toBeGreaterThan(1);
    for (const [, name] of controls) {
      await player.run((element) => {
        element.setAttribute("pattern", "glider");
        return element.ready;
      });
      await test.step(name, () => EFFECTS[name](player));
    }
  });
}

test("brushes paint a world's states and zones", async ({ page, openLesson }) => {
  await openLesson('<life-tank world="outbreak" columns="30" rows="30" draw></life-tank>');
  const player = tank(page);
  await player.run((element) => element.ready.then(() => element.universe.clear()));
  const at = await player.locator(30);
  await player.named("radio", "Zombie").click();
  await player.drag(at(1, 1), at(3, 1));
  expect(await player.run(({ universe }) => universe.counts().zombies)).toBe(3);
  await player.run(({ universe }) => universe.clear_zones());
  await player.named("radio", "Dead zone").click();
  await player.drag(at(5, 5), at(8, 5));
  expect(await player.run(({ universe }) => universe.save("scene"))).toContain("zone dead 5 5 3");
});

test("on a phone, the settings do not hide what is wrong with one", async ({
  page,
  openLesson,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openLesson(`<life-tank ${BOARD} controls="all"></life-tank>`);
  const player = tank(page);
  await player.click("Settings");
  await player.type("Rule", "B9");
  await player.click("Dismiss");
  await expect(player.alert).toBeHidden();
});

test("the chart follows the run, under a strict policy and in a frame", async ({ page, host }) => {
  await page.setViewportSize({ width: 900, height: 1100 });
  const { app: address } = await host();
  const body = `<script src="${address}embed.js"></script><life-tank world="epidemic" seed="7"></life-tank>
    <iframe title="A town" src="${address}#world=epidemic&seed=7&embed=true" width="360" height="480"></iframe>`;
  const policy = `default-src 'none'; script-src ${new URL(address).origin} 'wasm-unsafe-eval'; frame-src *`;
  await page.goto(
    (await host({ "index.html": lesson(body) }, { "content-security-policy": policy })).url,
  );
  for (const player of [tank(page), new App(page, page.frameLocator("iframe"))]) {
    await player.click("Chart");
    const chart = player.named("group", "Chart");
    const picture = () => chart.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await player.click("Step", "Step");
    await expect.poll(picture).not.toBe(before);
    await player.named("checkbox", "Well-mixed prediction").check();
    await expect(chart).toContainText("Predicted infectious 5");
    expect((await player.paintedBox()).height).toBeGreaterThan(100);
  }
  // Axe would wait for an answer from the frame.
  await page.locator("iframe").evaluate((frame) => frame.remove());
  await tank(page).expectAccessible();
});
