import { expect, test } from "./app.js";

const SIDE = 40;
const SECONDS = 2;
/** Day & Night with every second generation inverted, and a spaceship of that rule. */
const STROBING = "B01245/S0125";
const ROCKET = "4b2ob3o$4b7o$5b8o$2bo2b7obo$o2b10obo$2b13o$o2b10obo$2bo2b7obo$5b8o$4b7o$4b2ob3o!";

/** Runs in the page: adds what is on show to `pictures` at every frame, as a digit for each cell. */
function film(board, { box, side }) {
  const { left, top } = board.getBoundingClientRect();
  const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingEnabled = false;
  const source = [box.x - left, box.y - top, box.width, box.height];
  globalThis.pictures = [];
  const shoot = () => {
    context.drawImage(
      board,
      ...source.map((length) => length * devicePixelRatio),
      0,
      0,
      side,
      side,
    );
    const { data } = context.getImageData(0, 0, side, side);
    globalThis.pictures.push(
      data
        .filter((_, at) => at % 4 === 0)
        .map((red) => red >> 7)
        .join(""),
    );
    requestAnimationFrame(shoot);
  };
  requestAnimationFrame(shoot);
}

/** How often more than a quarter of the board changes at once. */
function harshChanges(pictures) {
  const changed = (picture, before) =>
    [...picture].filter((cell, at) => cell !== before[at]).length;
  return pictures.slice(1).filter((picture, at) => changed(picture, pictures[at]) > SIDE ** 2 / 4)
    .length;
}

test("a strobing rule is seen to move at full speed, but not to flash", async ({
  blank: app,
  page,
}) => {
  // On the test's own clock, a slow machine shows as many frames as a fast one.
  await page.clock.install({ time: 0 });
  await app.visit(
    `pattern=${ROCKET}&rule=${STROBING}&width=${SIDE}&height=${SIDE}&wrap&speed=60&theme=ink`,
  );
  const box = await app.paintedBox();
  await page.clock.pauseAt(3_600_000);
  await app.board.evaluate(film, { box, side: SIDE });
  const watch = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return page.evaluate(() => globalThis.pictures.splice(0));
  };

  // Single steps are shown as they are, which proves that a flash would be noticed.
  const before = await watch(50);
  await app.click("Step");
  expect(harshChanges([...before, ...(await watch(50))])).toBe(1);

  await app.click("Play");
  const pictures = await watch(1000 * SECONDS);
  expect(await app.number(app.generation)).toBeGreaterThan(45 * SECONDS);
  expect(new Set(pictures).size).toBeGreaterThanOrEqual(5 * SECONDS);
  // A flash is two changes, and three flashes a second are allowed.
  expect(harshChanges(pictures)).toBeLessThanOrEqual(6 * SECONDS);
});

for (const [deviceScaleFactor, side, isCalmed] of [
  [1, 768, true],
  [3, 420, false],
]) {
  test.describe(`on a ${deviceScaleFactor}× screen ${side} px high`, () => {
    test.use({ deviceScaleFactor, viewport: { width: (4 * side) / 3, height: side } });

    test(`a lone blinker is ${isCalmed ? "held still" : "small enough to blink"}`, async ({
      blank: app,
      page,
    }) => {
      await page.clock.install({ time: 0 });
      await app.visit("pattern=blinker&width=5&height=5&speed=12&theme=ink&shading=plain");
      const box = await app.paintedBox();
      await page.clock.pauseAt(3_600_000);
      await app.board.evaluate(film, { box, side: 5 });
      await app.click("Play");
      await page.clock.runFor(1000 * SECONDS);
      const pictures = await page.evaluate(() => globalThis.pictures);
      const changes = pictures.slice(1).filter((picture, at) => picture !== pictures[at]).length;
      expect(changes <= 6 * SECONDS, `${changes} changes`).toBe(isCalmed);
    });
  });
}
