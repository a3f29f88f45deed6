import { readFileSync } from "node:fs";
import { inDist } from "../../scripts/lib/paths.js";
import { App, expect } from "./app.js";
import { lesson, tank, test } from "./hosts.js";
import { watchInstances } from "./wasm.js";

const GLIDER = 'columns="10" rows="10" wrap pattern="glider"';
const SPACE = '<div style="height: 300vh"></div>';

async function someFrames(player) {
  for (let frame = 0; frame < 5; frame++) await player.nextFrame();
}

test("a name, a world, inline text and a file each make a board", async ({ page, openLesson }) => {
  const site = await openLesson(
    `<life-tank pattern="gosper-glider-gun" speed="15" autoplay></life-tank>
    <life-tank world="outbreak" seed="7"></life-tank>
    <life-tank columns="10" rows="10" wrap>bo$2bo$3o!</life-tank>
    <life-tank src="my-pattern.rle"></life-tank>
    <life-tank>
      .OO
      OO.
      .O.
    </life-tank>`,
    { "my-pattern.rle": "x = 3, y = 1\n3o!" },
  );
  await expect.poll(() => tank(page).number(tank(page).generation)).toBeGreaterThan(2);
  expect(
    await tank(page, 1).run(({ universe }) => [universe.get("seed"), universe.counts().zombies]),
  ).toEqual([7, 1]);
  expect(await tank(page, 2).run(({ universe }) => universe.save("rle"))).toContain(":T10,10");
  await expect(tank(page, 3).population).toHaveText("3");
  await tank(page, 4).run((element) => element.step(1103));
  await expect(tank(page, 4).population).toHaveText("116");
  await tank(page).expectAccessible();

  const opened = page.context().waitForEvent("page");
  await tank(page, 4).named("link", "Open in Lifetank").click();
  const full = new App(await opened);
  await expect(full.generation).toHaveText("1103");
  expect(full.page.url()).toContain(site.app);
});

test("a script can drive it at once, and hears each generation", async ({ page, openLesson }) => {
  await openLesson("");
  const heard = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("life-tank"), { textContent: "3o!" });
    const heard = [];
    element.addEventListener("generation", ({ detail }) => heard.push(`${detail.generation}`));
    document.body.append(element);
    element.step(3);
    await element.ready;
    element.step();
    element.setAttribute("pattern", "glider");
    element.step(8);
    await element.ready;
    return [...heard, `${element.universe.population()} cells`];
  });
  expect(heard).toEqual(["3", "4", "8", "5 cells"]);
  await tank(page).run((element) => element.play());
  await expect(tank(page).named("button", "Pause")).toBeVisible();
  await tank(page).run((element) => element.pause());
  await expect(tank(page).named("button", "Play")).toBeVisible();
});

test("it follows its attributes, and Reset returns to the author's scene", async ({
  page,
  openLesson,
}) => {
  await openLesson(`<life-tank ${GLIDER} controls="all"></life-tank>`);
  const player = tank(page);
  const scene = () => player.run(({ universe }) => universe.save("scene"));
  await player.click("Step");
  await player.run((element) => element.setAttribute("rule", "B36/S23"));
  expect(await scene()).toMatch(/rule B36\/S23\n[\s\S]*generation 1\n/);
  await player.run((element) => element.setAttribute("speed", "fast"));
  await expect(player.alert).toContainText("must be a number");
  await player.run((element) => {
    element.removeAttribute("speed");
    element.setAttribute("columns", "12");
    return element.ready;
  });
  const authors = await scene();
  expect(authors).toContain("width 12");
  await player.click("Randomize", "Zoom in", "Play", "Reset");
  expect(await scene()).toBe(authors);
  await expect(player.named("button", "Play")).toBeVisible();
});

test("the author picks the controls, and whether readers may draw", async ({
  page,
  openLesson,
}) => {
  await openLesson(`<life-tank ${GLIDER}></life-tank>`);
  const player = tank(page);
  for (const [controls, draw, buttons] of [
    ["transport", "false", ["Play", "Reset"]],
    ["transport", "true", ["Play", "Reset", "Draw"]],
    ["all", "false", ["Play", "Reset", "Randomize", "Settings"]],
    ["none", "false", []],
  ]) {
    await player.root.evaluate(
      (element, options) => options.map((option) => element.setAttribute(...option)),
      Object.entries({ controls, draw }),
    );
    for (const name of ["Play", "Reset", "Draw", "Randomize", "Settings"])
      await expect(player.named("button", name)).toBeVisible({ visible: buttons.includes(name) });
    const population = () => player.run(({ universe }) => Number(universe.population()));
    const before = await population();
    await player.board.press("ArrowRight");
    await player.board.press("Enter");
    expect((await population()) !== before).toBe(draw === "true");
  }
  // Even with no controls, a reader can play and pause.
  await player.board.press("Space");
  await expect.poll(() => player.run(({ universe }) => universe.generation() > 0)).toBe(true);
});

test("it takes its container's width, whatever the page's styles", async ({ page, openLesson }) => {
  await openLesson(`<style>html { font-size: 10px } button, canvas { display: none }</style>
    <div style="width: 300px"><life-tank ${GLIDER} style="height: 250px"></life-tank></div>`);
  const player = tank(page);
  await expect(player.named("button", "Reset")).toBeInViewport({ ratio: 1 });
  expect(await player.root.boundingBox()).toMatchObject({ width: 300, height: 250 });
  await player.run((element) => element.parentElement.removeAttribute("style"));
  await expect.poll(() => player.board.evaluate((canvas) => canvas.width)).toBeGreaterThan(1000);
});

test("it starts when seen, and rests off screen", async ({ page, openLesson }) => {
  await openLesson(`${SPACE}<life-tank ${GLIDER} speed="500" autoplay></life-tank>`);
  const player = tank(page);
  const generation = async () => {
    await someFrames(player);
    return player.run(({ universe }) => Number(universe.generation()));
  };
  expect(await generation()).toBe(0);
  await player.root.scrollIntoViewIfNeeded();
  await expect.poll(generation).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await generation()).toBe(await generation());
});

test("under reduced motion it waits for Play", async ({ page, openLesson }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openLesson(`<life-tank ${GLIDER} autoplay></life-tank>`);
  await expect(tank(page).named("button", "Play")).toBeVisible();
});

test("it keeps its run when moved, and frees its memory when removed", async ({
  page,
  openLesson,
}) => {
  await page.addInitScript(watchInstances);
  await openLesson(`<life-tank ${GLIDER}></life-tank>`);
  await tank(page).click("Step");
  await tank(page).run((element) => document.body.append(element));
  await expect(tank(page).generation).toHaveText("1");
  const sizes = await tank(page).run(async (element) => {
    const sizes = [];
    for (const name of ["columns", "rows"]) element.setAttribute(name, "4000");
    for (let round = 0; round < 12; round++) {
      element.remove();
      await new Promise((done) => setTimeout(done));
      if (element.universe) throw new Error("the universe is still there");
      document.body.append(element);
      await element.ready;
      sizes.push(globalThis.instances[0].exports.memory.buffer.byteLength);
    }
    return sizes;
  });
  // One such board takes 2 MB.
  expect(sizes.at(-1) - sizes[2]).toBeLessThan(2e6);
});

test("thirty share one wasm instance, and all run", async ({ page, openLesson }) => {
  await page.addInitScript(watchInstances);
  const one = `<life-tank ${GLIDER} speed="30" autoplay controls="none"></life-tank>`;
  await openLesson(
    `<style>life-tank { float: left; width: 120px; height: 120px }</style>${one.repeat(30)}`,
  );
  const running = (all) => all.filter(({ universe }) => universe?.generation() > 10).length;
  await expect.poll(() => page.locator("life-tank").evaluateAll(running)).toBe(30);
  expect(await page.evaluate(() => globalThis.instances.length)).toBe(1);
});

test("a bad pattern fails alone, as text, until it is mended", async ({ page, openLesson }) => {
  await openLesson(`<life-tank ${GLIDER} speed="30" autoplay></life-tank>
    <life-tank pattern="<b>glidre" onerror="this.title = event.message"></life-tank>
    <life-tank src="lost.rle"></life-tank>`);
  const [good, bad, lost] = [0, 1, 2].map((index) => tank(page, index));
  await expect(bad.alert).toContainText('no pattern "<b>glidre"');
  await expect(bad.root).toHaveAttribute("title", /no pattern/);
  await expect(bad.run((element) => element.ready)).rejects.toThrow("no pattern");
  await expect(lost.alert).toContainText(/lost\.rle.*404/);
  await expect.poll(() => good.number(good.generation)).toBeGreaterThan(5);
  await bad.run((element) => element.setAttribute("pattern", "block"));
  await expect(bad.population).toHaveText("4");
});

test("the wheel scrolls the page until the reader turns to the board", async ({
  page,
  openLesson,
}) => {
  await openLesson(`<life-tank ${GLIDER}></life-tank>${SPACE}`);
  const player = tank(page);
  const isZoomed = () => player.run(({ universe }) => universe.save("scene").includes("\nview "));
  await expect(player.board).toHaveCSS("touch-action", "manipulation");
  await player.board.hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  expect(await isZoomed()).toBe(false);
  await player.board.click();
  await page.mouse.wheel(0, 40);
  await expect.poll(isZoomed).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(40);
});

test("it works in a page that has its script folded in as a data address", async ({
  page,
  host,
}) => {
  const src = `data:text/javascript;base64,${readFileSync(inDist("embed.js"), "base64")}`;
  const body = `<script src="${src}"></script><life-tank>3o!</life-tank>`;
  await page.goto((await host({ "index.html": lesson(body) })).url);
  await expect(tank(page).population).toHaveText("3");
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("the classic controls call the library's documented members", async ({ page, openLesson }) => {
  await openLesson('<life-tank controls="all"></life-tank>');
  const element = page.locator("life-tank");
  await element.evaluate(async (tank) => {
    await tank.ready;
    globalThis.called = new Set();
    const members = Object.getPrototypeOf(tank.universe);
    for (const name of Object.getOwnPropertyNames(members)) {
      tank.universe[name] = (...values) => {
        called.add(name);
        return members[name].apply(tank.universe, values);
      };
    }
  });
  const tank = new App(page, element);
  await tank.click("Clear", "Settings");
  await tank.type("Width", 7);
  await tank.named("checkbox", "Wrap around").check();
  await tank.named("slider", "Density").press("End");
  await tank.named("slider", "Speed").press("ArrowRight");
  await tank.click("Randomize");
  await expect(tank.population).toHaveText("140");
  await tank.click("Step");
  await expect(tank.population).toHaveText("0");
  expect(await page.evaluate(() => [...called])).toEqual(
    expect.arrayContaining(["set_size", "set_wrap", "set_density", "set_speed", "step", "clear"]),
  );
});
