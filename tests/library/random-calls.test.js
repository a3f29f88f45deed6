// Seeded random calls, good and bad. `FUZZ_ROUNDS=20 FUZZ_SEED=7` runs more of them, and others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { bytesOf, memory, Universe } from "./engine.js";

const RUNS = 8 * Number(process.env.FUZZ_ROUNDS ?? 1);
const CALLS_PER_RUN = 150;
const STARTS = {
  life: "world=life",
  plane: "world=life&infinite",
  outbreak: "world=outbreak&width=40&height=30",
  epidemic: "world=epidemic&width=40&height=30",
  mandala: "world=mandala",
};

const detached = new Uint8Array(8);
structuredClone(detached.buffer, { transfer: [detached.buffer] });
const ODD_NUMBERS = [Number.NaN, 1 / 0, -1 / 0, -0, -1, 0.5, 1e-320, 1e300, -1e300, 2 ** 63];
const ODD_VALUES = [
  ...[...ODD_NUMBERS, -1n, 2n ** 60n + 1n, 2n ** 64n, -(2n ** 200n), undefined, null, true],
  ...["", "7", "NaN", "\0", "\ud800", "é".repeat(5000), "__proto__", Symbol("odd"), () => {}],
  ...[[], [1], {}, Object.create(null), Object(3), new Date(0), new Uint8Array(3), detached],
  ...[new Float64Array(2), new DataView(new ArrayBuffer(4)), new ArrayBuffer(2)],
];
/** Numbers that may overflow `usize`, which has 32 bits in wasm but 64 in the native tests. */
const LARGE = [65536, 2 ** 31, 2 ** 32 - 1, 2 ** 32, 2 ** 32 + 1, 2 ** 53, 2n ** 60n - 1n];
const RULES = ["B3/S23", "B36/S23", "B2-a/S12", "B0/S8", "B2/S34H", "B3/S23:T5,5"];
const FORMATS = ["rle", "cells", "life106", "mc", "csv", "scene"];

/** Errors that stop a run at its last whole step, and so may leave the board changed. */
const RUN_LIMITS = /memory cap|2\^60 cells/;

function seededRandom(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** For each member, arguments that are likely to be accepted. */
function likelyArguments(universe, scene, { below, pick }) {
  const number = () => (below(6) ? pick([0, 1, 2, 3, 8, 0.25, 0.9, below(70)]) : pick(LARGE));
  const place = () => (below(6) ? below(24) : pick([...LARGE, 1n - 2n ** 60n, -5]));
  const settings = [...scene.matchAll(/^set (\S+)/gm)].map((match) => match[1]);
  const setting = () => (below(10) ? pick(settings) : pick(["rule", "sight", "infinite", "mask"]));
  const words = () => pick([...RULES, "", "#f80", "1,3-4", "ember", "glow", "plain"]);
  const damaged = (text) => {
    const numbers = [...text.matchAll(/\d+/g)];
    if (numbers.length === 0 || !below(4)) return text;
    const { index, 0: digits } = pick(numbers);
    return text.slice(0, index) + pick([...LARGE, 0, 1, 63]) + text.slice(index + digits.length);
  };
  return {
    set() {
      const name = setting();
      const kind = settings.includes(name) ? typeof universe.get(name) : "number";
      return [name, kind === "number" ? number() : kind === "string" ? words() : !below(2)];
    },
    get: () => [setting()],
    set_speed: () => [number()],
    set_density: () => [number()],
    set_size: () => [number(), number()],
    set_wrap: () => [!below(2)],
    randomize: () => [number()],
    step: () => [pick([0, 1, 2, 5n, 17])],
    tick: () => [pick([0, 16, 100, 1e12])],
    get_cell: () => [place(), place()],
    set_cell: () => [place(), place(), below(4)],
    add_zone: () => [pick(["dead", "rehab", "quarantine"]), place(), place(), number()],
    save: () => [pick(FORMATS)],
    load: () => [bytesOf(damaged(universe.save(below(2) ? "scene" : pick(FORMATS))))],
    from_link: () => [`${universe.link()}&${setting()}=${below(2) ? number() : words()}`],
  };
}

const documented = [
  ...["set", "set", "set", "get", "set_speed", "set_density", "set_size", "set_wrap", "randomize"],
  ...["step", "step", "tick", "get_cell", "set_cell", "set_cell", "add_zone", "clear_zones"],
  ...["save", "load", "load", "from_link", "link", "clear", "warnings", "generation"],
  ...["population", "counts", "width", "height", "cells"],
];

function run(start, seed, tally) {
  const random = seededRandom(seed);
  let universe = Universe.from_link(`${start}&seed=${seed}`);
  for (let call = 0; call < CALLS_PER_RUN; call++) {
    const [member, before] = [random.pick(documented), universe.save("scene")];
    let given = [];
    try {
      given = likelyArguments(universe, before, random)[member]?.() ?? [];
      if (!random.below(3)) given[random.below(given.length)] = random.pick(ODD_VALUES);
      const result = (member in Universe ? Universe : universe)[member](...given);
      if (member === "cells") {
        assert.ok(
          (result >>> 0) + universe.width() * universe.height() <= memory.buffer.byteLength,
        );
      }
      if (result instanceof Universe) {
        // A large board would take too long to save before every call.
        const isSmall = result.width() * result.height() <= 2 ** 16;
        (isSmall ? universe : result).free();
        if (isSmall) universe = result;
      }
      tally.worked.add(member);
    } catch (error) {
      const context = `seed ${seed}, call ${call}: ${member}(${inspect(given)}) threw ${error}`;
      assert.ok(error.constructor === Error && error.message.length > 10, context);
      const hasRun = ["step", "tick"].includes(member) && RUN_LIMITS.test(error.message);
      assert.ok(hasRun || universe.save("scene") === before, `${context}, and changed the scene`);
      tally.refusals++;
    }
  }
  universe.free();
}

for (const [name, start] of Object.entries(STARTS)) {
  test(`random calls work, or throw an Error and change nothing: ${name}`, () => {
    const tally = { worked: new Set(), refusals: 0 };
    const firstSeed = 100_000 * Number(process.env.FUZZ_SEED ?? 1);
    for (let index = 0; index < RUNS; index++) run(start, firstSeed + index, tally);
    assert.ok(tally.worked.size >= 20 && tally.refusals > RUNS * 10);
  });
}

test("an odd value is no world and no file", () => {
  for (const value of ODD_VALUES.filter((value) => value !== undefined)) {
    assert.throws(() => new Universe(value), { name: "Error", message: /world/ });
    assert.throws(() => Universe.load(value), { name: "Error", message: /file|pattern/ });
  }
  const view = new DataView(bytesOf("3o!").buffer);
  assert.throws(() => Universe.load(view), /must be a Uint8Array/);
});
