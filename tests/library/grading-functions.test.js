// `lifetank grade --function`, on files that are really loaded. The long tests have more of each
// language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lifetank } from "../support/command.js";
import { assertSteps, java, javascript, python } from "../support/functions.js";
import { grade } from "../support/grading.js";
import { needs } from "../support/students.js";

const COUNTS_ITSELF = ["if (y === r && x === c) continue;", ""];

test("a class may mix languages, and no window or main loop is run", needs("python3"), (t) => {
  const window = `import tkinter\nroot = tkinter.Tk()\ngrid = [[0]]\n`;
  const loop = "while True:\n    grid = step(grid)\n    root.update()\n";
  const page = `const pen = document.querySelector("canvas").getContext("2d");`;
  assertSteps(t, {
    "window.py": [window + python() + loop],
    "page.js": [`${page}${javascript()}setInterval(() => step([[0]]), 10);`],
    "shallow.py": [
      python(["[[0] * len(grid[0]) for _ in range(len(grid))]", "grid.copy()"]),
      /^"It updates in place/,
    ],
    "itself.js": [javascript(COUNTS_ITSELF), /^It counts itself/],
    "named.py": [python(["step", "tick"]), /^"It has no function step\. It has count, tick\."$/],
  });
});

test("a Java method is called without its window", needs("javac"), (t) => {
  const main = "public static void main(String[] args) { new Life().setVisible(true); }";
  const window = java(["class Life", "class Life extends javax.swing.JFrame"], ["// more", main]);
  assertSteps(t, { "ada_123.java": [window] });
});

test("the rule and the edges are the teacher's", (t) => {
  const wrapping = [
    "y >= 0 && x >= 0 && y < grid.length && x < grid[0].length && grid[y][x]",
    "grid.at(y % grid.length).at(x % grid[0].length)",
  ];
  const highLife = ["n === 3 ||", "n === 3 || (n === 6 && !grid[r][c]) ||"];
  const cases = {
    "right.js": [javascript(wrapping, highLife)],
    "walls.js": [javascript(highLife), /^"It does not wrap around/],
  };
  assertSteps(t, cases, "--wrap", "--rule", "HighLife");
});

test("a crash or an exit on one board keeps the results of the others", (t) => {
  const onLargest = (code) =>
    javascript(["  const next", `  if (grid.length > 12) ${code};\n const next`]);
  const files = { "throws.js": onLargest("null.x"), "dies.js": onLargest("process.abort()") };
  const { rows } = grade(t, files, "--function", "step");
  assert.deepEqual(
    rows.map(({ failed }) => failed),
    [1, 1],
  );
  assert.match(
    rows[0].diagnosis,
    /^"It crashed on a board of 14 rows of 16, .*TypeError.*\(line 12\)/,
  );
  assert.match(rows[1].diagnosis, /^"?It crashed with SIGABRT/);
});

test("a function that hangs is stopped", (t) => {
  const cases = {
    "hangs.js": [javascript(["return next", "for (;;);"]), /^It did not finish in 1 s\.$/],
  };
  assertSteps(t, cases, "--timeout", "1");
});

test("Gradescope gets the board of each test that failed", (t) => {
  const files = { "life.js": javascript(COUNTS_ITSELF) };
  const { output, tests } = JSON.parse(
    grade(t, files, "--function", "step", "--gradescope").stdout,
  );
  assert.match(output, /^It counts itself/);
  assert.match(tests[0].output, /Cells missing.*called once\. The board was:\n([01]{7}\n){5}$/s);
});

test("it takes exactly one of --run and --function", () => {
  for (const [options, message] of [
    [[], /either '--run <command>' or '--function <name>'/],
    [["--function", "step", "--run", "node {}"], /cannot be used with option '--run/],
    [["--function", "step", "--input", "json"], /cannot be used with option '--input/],
    [["--function", "Life.step"], /Give the name alone/],
  ]) {
    const { status, stderr } = lifetank(["grade", ...options, "life.js"]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
