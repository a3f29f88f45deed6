// Running out of memory refuses one request, and leaves every board whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";

const MEGABYTES = 1024;
setFlagsFromString(`--wasm-max-mem-pages=${16 * MEGABYTES}`);
const { Universe } = await import("../engine.js");

const HUGE = "pattern=glider&width=16384&height=16384";
const NO_MEMORY = /not enough memory/;

function repeatUntilOutOfMemory(action) {
  assert.throws(() => {
    for (;;) action();
  }, NO_MEMORY);
}

test("boards are opened until memory runs out, and the open ones still work", () => {
  const small = Universe.from_link("pattern=r-pentomino");
  const boards = [];
  repeatUntilOutOfMemory(() => boards.push(Universe.from_link(HUGE)));
  assert.ok(boards.length > 3);
  const last = boards.at(-1);
  last.step(4);
  assert.throws(() => small.set("infinite", false) ?? small.set_size(16384, 16384), NO_MEMORY);
  small.set("infinite", true);

  let next = 0;
  repeatUntilOutOfMemory(() =>
    boards[next++ % boards.length].set("wrap", next > boards.length ? next % 3 > 0 : true),
  );
  for (const board of boards) assert.equal(board.population(), 5n);
  for (const board of boards.splice(0)) board.free();
  small.step(1103);
  assert.equal(small.population(), 116n);
  Universe.from_link(HUGE).free();
});

test("a plane whose cap exceeds the free memory refuses to save, and keeps its cells", () => {
  const ballast = [];
  repeatUntilOutOfMemory(() => ballast.push(Universe.from_link(HUGE)));
  const planes = [];
  repeatUntilOutOfMemory(() =>
    planes.push(Universe.from_link("infinite=true&width=8192&height=4096&memory=2048")),
  );
  const before = planes[0].population();
  assert.throws(() => planes[0].save("rle"), NO_MEMORY);
  assert.equal(planes[0].population(), before);
  for (const board of [...ballast, ...planes.slice(1)]) board.free();
  planes[0].step();
  assert.equal(planes[0].generation(), 1n);
});
