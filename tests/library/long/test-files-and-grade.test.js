// A student's test file and their teacher's `grade --function` agree about what is right.

import { test } from "node:test";
import { assertSteps, java, javascript, numpy, python, sizedBy } from "../../support/functions.js";
import { assertReport, JUNIT_5, NODE, PYTEST } from "../../support/test-files.js";

const IN_PIXELS = sizedBy("(HEIGHT / CELL_SIZE)", "(WIDTH / CELL_SIZE)");

/** Asserts that both pass each of the `right` programs, and that neither passes a `wrong` one. */
function assertAgreement(t, runner, right, wrong) {
  const cases = [...right.map((source) => [source]), ...wrong.map((source) => [source, /./])];
  assertSteps(t, Object.fromEntries(cases.map((it, index) => [`${index}${runner.file}`, it])));
  for (const [source, report] of cases) assertReport(t, { ...runner, source }, [], report);
}

test("in Python", PYTEST.needs, (t) => {
  const fresh = "[[0] * len(grid[0]) for _ in range(len(grid))]";
  const sized = (rows, columns, ...changes) =>
    python(["len(grid)", rows], ["len(grid[0])", columns], ...changes);
  const taking = (rows, columns) => sized(rows, columns, ["(grid", `(${rows}, ${columns}, grid`]);
  const copying = (...changes) => `import numpy as np${python([fresh, "grid.copy()"], ...changes)}`;
  const draws = python(["return new", "root.update(); return new"]);
  const right = [
    taking("rows", "cols"),
    taking("w", "h"),
    `WIDTH, HEIGHT, CELL_SIZE = 80, 60, 10${sized("(HEIGHT // CELL_SIZE)", "(WIDTH // CELL_SIZE)")}`,
    `ROWS = COLS = 3\n${sized("ROWS", "COLS")}`,
    `rows = int(input())\ncols = int(input())\n${sized("rows", "cols")}`,
    python(["step(grid)", "step(grid, new)"], [`new = ${fresh}`, ""], ["return new", ""]),
    python(["return new", "return new, 3"]),
    `${python(["step", "tick"])}class Life:\n    def step(self, grid): return tick(grid)`,
    `from tkinter import *\nroot = Tk()\n${draws}root.mainloop()`,
    `${python()}for step in range(3): print(step)`,
    `${copying()}board = np.zeros((9, 9))`,
    copying(["step(grid)", "step(grid: np.ndarray)"]),
  ];
  const wrong = [
    copying(),
    `${copying()}board = [[0] * 9 for _ in range(9)]`,
    `N = 20\n${sized("N", "N")}`,
    sized("ROWS", "COLS"),
    python(["step(grid)", "step(grid, rows)"]),
    numpy([".astype(int)", " * (grid + grid + 1).astype(grid.dtype)"]),
  ];
  assertAgreement(t, PYTEST, right, wrong);
  assertReport(t, { ...PYTEST, source: numpy([" if y or x", ""]) }, [], /It counts itself/);
});

test("in Java", JUNIT_5.needs, (t) => {
  const having = (members, ...changes) =>
    java(...sizedBy("ROWS", "COLS"), ["// more", members], ...changes);
  const right = [
    java(...sizedBy("w", "h"), ["] grid", "] grid, int w, int h"], ["(grid,", "(grid, w, h,"]),
    having("static final int ROWS = 3, COLS = 3;"),
    java(...IN_PIXELS, ["// more", "static final int WIDTH = 80, HEIGHT = 60, CELL_SIZE = 10;"]),
    having("int ROWS, COLS; Life() { ROWS = COLS = 20; }", ["static ", ""]),
    java(["int[][]", "byte[][]"], ["new int", "new byte"]),
  ];
  const wrong = [java(...sizedBy("N", "N"), ["// more", "static final int N = 20;"])];
  assertAgreement(t, JUNIT_5, right, wrong);
});

test("in JavaScript", (t) => {
  const sized = javascript(...sizedBy("rows", "cols"));
  const right = [
    javascript(...sizedBy("w", "h"), ["(grid", "(w, h, grid"]),
    `const WIDTH = 80, HEIGHT = 60, CELL_SIZE = 10;${javascript(...IN_PIXELS)}`,
    `export const rows = Math.floor(400 / 10),\n  cols = 3;${sized}`,
    `let rows, cols;\nfunction init() { rows = cols = 40; }\ninit();${sized}`,
    `import "node:fs";${javascript()}createCanvas(400, 400);`,
  ];
  const wrong = [
    sized,
    javascript([": 0;", ": undefined;"]),
    javascript(["1 : 0", "true : false"]),
  ];
  assertAgreement(t, NODE, right, wrong);
});
