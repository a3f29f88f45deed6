// Runs the test files of Check my program beside a student's function, as their first lines say.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Universe } from "../library/engine.js";
import { folderWith } from "./command.js";
import { changed } from "./students.js";

/** Where Debian's package junit5 puts it. */
const JUNIT = "/usr/share/java/junit-platform-console-standalone.jar";

const skipUnless = (isThere, advice) => ({ skip: !isThere && !process.env.CI && advice });

export const PYTEST = {
  framework: "pytest",
  file: "life.py",
  needs: skipUnless(
    spawnSync("python3", ["-c", "import numpy, pytest"]).status === 0,
    "Install pytest and NumPy for python3.",
  ),
  inside: "0 <= y < rows and 0 <= x < columns",
  always: "True",
  source: `
def count(grid, r, c):
    rows, columns, total = len(grid), len(grid[0]), 0
    for y in range(r - 1, r + 2):
        for x in range(c - 1, c + 2):
            if (y, x) != (r, c) and 0 <= y < rows and 0 <= x < columns:
                total += grid[y % rows][x % columns]
    return total

def step(grid):
    new = [[0] * len(grid[0]) for row in grid]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            n = count(grid, r, c)
            new[r][c] = int(n == 3 or n == 2 and grid[r][c] == 1)
    return new
`,
};

export const JUNIT_5 = {
  framework: "junit",
  file: "Life.java",
  needs: skipUnless(existsSync(JUNIT), "Install Debian's junit5."),
  inside: "y >= 0 && x >= 0 && y < rows && x < columns",
  always: "true",
  source: `
public class Life {
  public static void main(String[] args) { while (true) {} }

  private static int[][] step(int[][] grid) {
    int rows = grid.length, columns = grid[0].length;
    int[][] next = new int[rows][columns];
    for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) {
      int n = 0;
      for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++)
        if ((y != r || x != c) && y >= 0 && x >= 0 && y < rows && x < columns)
          if (grid[(y + rows) % rows][(x + columns) % columns] == 1) n++;
      next[r][c] = n == 3 || n == 2 && grid[r][c] == 1 ? 1 : 0;
    }
    return next;
  }
}
`,
};

export const NODE = {
  framework: "node",
  file: "life.js",
  needs: {},
  inside: JUNIT_5.inside,
  always: "true",
  source: `
function step(grid) {
  const rows = grid.length, columns = grid[0].length;
  const next = grid.map((row) => [...row]);
  for (let r = 0; r < rows; r++) for (let c = 0; c < columns; c++) {
    let n = 0;
    for (let y = r - 1; y <= r + 1; y++) for (let x = c - 1; x <= c + 1; x++)
      if ((y != r || x != c) && y >= 0 && x >= 0 && y < rows && x < columns)
        if (grid[(y + rows) % rows][(x + columns) % columns] === 1) n++;
    next[r][c] = n == 3 || n == 2 && grid[r][c] === 1 ? 1 : 0;
  }
  return next;
}
`,
};

/** What a file's first lines tell a student to run. Only a terminal gets Node's spec reporter. */
function commandsIn(text) {
  const lines = text.match(/(?<=3\. Run: {2}|^\/\/ {8})\S.*/gm);
  const asTyped = (line) =>
    line.replace(/^python /, "python3 ").replace("--test ", "--test --test-reporter=spec ");
  return lines.map((line) => asTyped(line).split(" "));
}

/**
 * Runs a test file on the runner's right function with some `changes`, and asserts that it fails
 * with this `report`. Without one, it must pass. `settings` are changes to the test file.
 */
export function assertReport(t, runner, changes, report, options = {}) {
  const { rule = "B3/S23", edges = "walls", file = runner.file, settings = [], files } = options;
  const { framework, source } = runner;
  const { name, text } = Universe.ask_static({ test_file: { framework, rule, edges } });
  // The default limit would fail a right function on a slow machine.
  const timed = text.replace("SECONDS = 20", `SECONDS = ${options.seconds ?? 300}`);
  const cwd = folderWith(t, {
    ...files,
    [file]: changed(source, changes),
    [name]: changed(timed, settings),
  });
  // With these, Node would report to this process, and pytest would print each report twice.
  const { NODE_TEST_CONTEXT, CI, ...env } = process.env;
  symlinkSync(JUNIT, join(cwd, "junit.jar"));
  const results = commandsIn(text).map(([program, ...args]) =>
    spawnSync(program, args, { cwd, env, encoding: "utf8" }),
  );
  const output = results.map(({ stdout, stderr }) => stdout + stderr).join("");
  assert.equal(results.at(-1).status, report ? 1 : 0, output);
  if (report) assert.match(output, report);
  return output;
}

/** The change that makes a function update its board in place. */
export const inPlace = ({ source }) => [/(?<=(new|next) = )[^;\n]*/.exec(source)[0], "grid"];

/** Asserts that the report draws the start, the right board, and the board updated in place. */
export function assertDrawsInPlace(t, runner) {
  const output = assertReport(t, runner, [inPlace(runner)], /It updates in place/);
  const drawing = [
    "start            expected         yours",
    ". # . . # # #    . . . . . # #    . . . . . # #",
    ". . . . . . #    . . . . . . #    . . . . . X #",
    ". . # . . . .    . . . # # . #    . . . O O . O",
    "# . . # # # #    . . # . # # .    . . O X # # .",
    "# . # . # . .    . # . . # . .    . O . X O . .",
    "",
    "# is alive and . is dead. X should be dead, and O should be alive.",
  ];
  assert.ok(output.replace(/^ +/gm, "").includes(drawing.join("\n")), output);
  assert.doesNotMatch(output, /org\.junit|node:|_pytest|Traceback/);
}
