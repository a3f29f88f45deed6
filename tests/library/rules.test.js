// Rules of many states, through the library and the command line.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, lifetank } from "../support/command.js";
import { ONE_SNAIL, SNAIL } from "../support/tables.js";
import { bytesOf, Universe } from "./engine.js";

test("a table that is added can be named by a file and by a setting", () => {
  assert.throws(() => Universe.load(bytesOf(ONE_SNAIL)), /Snail\.rule/);
  assert.throws(() => Universe.add_rule(SNAIL.replace("1,2,0,2", "1,9,0,2")), /line 7/);
  assert.equal(Universe.add_rule(SNAIL), "Snail");
  const universe = Universe.load(bytesOf(ONE_SNAIL));
  universe.step(2);
  assert.deepEqual(
    [2, 3, 4].map((x) => universe.get_cell(x, 2)),
    [2, 2, 1],
  );
  assert.deepEqual(universe.counts(), { alive: 3, state_1: 1, state_2: 2 });

  const other = new Universe();
  other.set("rule", "Snail");
  other.set_cell(0, 0, 2);
  assert.deepEqual([other.get("rule"), other.get_cell(0, 0)], ["Snail", 2]);
  assert.throws(() => other.set_cell(0, 0, 3), /from 0 to 2/);
});

test("History marks are kept, and never counted", () => {
  const file = bytesOf("x = 4, y = 1, rule = LifeHistory\nABCD!");
  const summary = (it) => [
    it.get("rule"),
    it.population(),
    [0, 1, 2, 3].map((x) => it.get_cell(x, 0)),
  ];
  assert.deepEqual([file].map(Universe.load).map(summary), [["LifeHistory", 2n, [1, 2, 3, 4]]]);
});

test("the command line finds a table beside its pattern", (t) => {
  const files = { "a/one.rle": ONE_SNAIL, "a/Snail.rule": SNAIL, "b/one.rle": ONE_SNAIL };
  const run = (file) => lifetank(["run", file, "--steps", "2"], { cwd });
  const cwd = folderWith(t, files);
  assert.match(run("a/one.rle").stdout, /^2BA!$/m);
  assert.match(run("b/one.rle").stderr, /Snail\.rule/);
});
