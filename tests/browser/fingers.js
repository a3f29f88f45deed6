// Touches that Playwright cannot make. They go through the browser's own handling of gestures.

const MOVES = 8;

/** Each path is a finger's first and last place on the page. */
export async function touch(page, ...paths) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, share) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: paths.map(([[x, y], [endX, endY]], id) => ({
        id,
        x: x + share * (endX - x),
        y: y + share * (endY - y),
      })),
    });
  await send("touchStart", 0);
  for (let move = 1; move <= MOVES; move++) await send("touchMove", move / MOVES);
  // A finger that rests before it lifts does not fling the page.
  await page.waitForTimeout(120);
  await send("touchEnd", 1);
  await devtools.detach();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** One finger, upward from the middle of a board. */
export async function swipe(app) {
  const [x, y] = await middleOf(app.board);
  await touch(app.page, [
    [x, y],
    [x, y - 60],
  ]);
}
