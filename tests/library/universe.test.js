// The library's `Universe`: its defaults, stepping, saving, argument checks and `check`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesOf, cellsOf, Universe } from "./engine.js";

test("a new universe is Life, 20×20, walled and about half alive", () => {
  const universe = new Universe();
  assert.deepEqual([universe.width(), universe.height(), universe.get("wrap")], [20, 20, false]);
  assert.ok(universe.population() > 140n && universe.population() < 260n);
  assert.equal(
    cellsOf(universe).filter((byte) => byte === 1).length,
    Number(universe.population()),
  );
});

test("the SIMD kernel agrees with a plain step", () => {
  for (const [rule, birth] of [
    ["B3/S23", [3]],
    ["B36/S23", [3, 6]],
  ]) {
    const [width, height] = [129, 65];
    const universe = new Universe();
    universe.set_size(width, height);
    universe.set_wrap(true);
    universe.set("rule", rule);
    universe.randomize(7);
    const before = cellsOf(universe);
    const at = (x, y) => before[((y + height) % height) * width + ((x + width) % width)];
    const expected = before.map((alive, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      let neighbours = -alive;
      for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) neighbours += at(x + dx, y + dy);
      return Number((alive ? [2, 3] : birth).includes(neighbours));
    });
    universe.step();
    assert.deepEqual(cellsOf(universe), expected);
  }
});

test("a saved RLE keeps size, edges, rule and generation", () => {
  const universe = new Universe();
  universe.set_size(33, 12);
  universe.set_wrap(true);
  universe.set("rule", "23/36");
  universe.step(4n);
  const loaded = Universe.load(bytesOf(universe.save("rle")));
  assert.deepEqual(
    [loaded.get("rule"), loaded.get("wrap"), loaded.generation()],
    ["B36/S23", true, 4n],
  );
  assert.deepEqual(cellsOf(loaded), cellsOf(universe));
});

test("a bad argument throws an Error that names it, and changes nothing", () => {
  const universe = new Universe();
  const before = universe.save("rle");
  const calls = [
    [() => universe.step(-1), /generations/],
    [() => universe.step(Number.NaN), /NaN/],
    [() => universe.set_size(0, 5), /width.*1 to 16384/],
    [() => universe.set_density("half"), /density.*0 to 1/],
    [() => universe.set("colour", 1), /no setting "colour"/],
    [() => universe.set_cell(20, 0, 1), /outside/],
    [() => universe.set_cell(0, 0, 2), /state/],
    [() => universe.randomize(2 ** 32), /seed/],
    [() => universe.save(5), /format/],
    [() => Universe.load("bo$2bo$3o!"), /Uint8Array/],
    [() => new Universe("mars"), /no world "mars"/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: "Error", message });
  assert.equal(universe.save("rle"), before);
});

test("check judges two texts, by default after one step of Life within walls", () => {
  const start = "0 1 0\n0 1 0\n0 1 0";
  const right = { verdict: "right", missing: 0, extra: 0, mistakes: [], notes: [] };
  assert.deepEqual(Universe.check({ start, output: "   \n***\n   " }), right);
  assert.deepEqual(Universe.check({ start, output: start, steps: 2 }), right);
  assert.deepEqual(Universe.check({ start, output: "111\n111\n111", wrap: true }), right);
  assert.deepEqual(Universe.check({ start, output: "101\n101\n101", rule: "B23/S" }), right);

  const { verdict, missing, extra, mistakes } = Universe.check({ start, output: "000\n000\n000" });
  assert.deepEqual([verdict, missing, extra], ["wrong", 3, 0]);
  assert.ok(mistakes.some((sentence) => sentence.includes("in place")));
  assert.equal(Universe.check({ start, output: "Hello" }).verdict, "unclear");

  const dying = { start: "000\n010\n000", output: "XXX\nXXX\nXXX" };
  const wrapping = {
    start: "(2, 0), (3, 0), (4, 0)",
    output: "(3, 0), (3, 1), (3, 5)",
    wrap: true,
  };
  const answered = [
    dying,
    { ...dying, alive: "O" },
    wrapping,
    { ...wrapping, rows: 6, columns: 6 },
  ];
  assert.deepEqual(
    answered.map((question) => Universe.check(question).verdict),
    ["unclear", "right", "unclear", "right"],
  );

  for (const [question, cause] of [
    [{ start, output: start, alive: 1 }, /alive/],
    [{ start, output: start, rows: 0 }, /rows/],
    [undefined, /start/],
    [{ start }, /output/],
    [{ start: "", output: start }, /the starting board/],
    [{ start, output: start, steps: -1 }, /steps/],
    [{ start, output: start, wrap: "no" }, /wrap/],
    [{ start, output: start, rule: "B2/S34H" }, /eight neighbours/],
  ]) {
    assert.throws(() => Universe.check(question), cause);
  }
});
