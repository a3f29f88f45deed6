// Outbreak through the library: the wasm's run matches the native one, and zones work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cellsOf, Universe } from "./engine.js";

test("one seed gives the run that it gives natively", () => {
  const fixture = new URL("../fixtures/outbreak-run.json", import.meta.url);
  const { seed, steps, counts, checksum } = JSON.parse(readFileSync(fixture, "utf8"));
  const universe = new Universe("outbreak");
  universe.set("shading", "plain");
  universe.set("drift", true);
  universe.randomize(seed);
  universe.step(steps);
  assert.deepEqual(universe.counts(), counts);
  const hash = (sum, state) => (sum * 31 + state) >>> 0;
  assert.equal(cellsOf(universe).reduce(hash, 0), checksum);
});

test("zones can be cleared and added, and a bad one is refused", () => {
  const universe = new Universe("outbreak");
  universe.clear_zones();
  universe.clear();
  assert.throws(() => universe.add_zone("hospital", 5, 5, 3), /dead or rehab/);
  universe.add_zone("rehab", 5, 5, 3);
  universe.set("cure", 1);
  universe.set_cell(5, 5, 2);
  universe.step();
  assert.deepEqual([universe.get_cell(5, 5), universe.counts().cured], [1, 1]);
});
