// The test files of Check my program, on functions of every shape and with many mistakes.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertReport, inPlace, JUNIT_5, NODE, PYTEST } from "../../support/test-files.js";

const ANY_SIZE = /none is square/;
const GUARD = /if __name__ == "__main__":/;

for (const runner of [PYTEST, JUNIT_5, NODE]) {
  describe(`a ${runner.framework} file`, runner.needs, () => {
    const wraps = [runner.inside, runner.always];
    const highLife = [
      "n == 3",
      `n == 3 ${runner === PYTEST ? "or n == 6 and" : "|| n == 6 &&"} grid[r][c] == 0`,
    ];

    test("holds a function to its rule and edges", (t) => {
      const options = { rule: "B36/S23", edges: "wrap" };
      assertReport(t, runner, [wraps, highLife], null, options);
      assertReport(t, runner, [wraps], /acts as B3\/S23\./, options);
      assertReport(t, runner, [highLife], /It does not wrap around/, options);
      assertReport(t, runner, [wraps], /It wraps around at the edges, but should not/);
    });

    test("names two mistakes that are made together, and all that fit where several do", (t) => {
      assertReport(
        t,
        runner,
        [wraps, inPlace(runner)],
        /Two mistakes.*\s+- It updates.*\s+- It wraps/,
      );
      const unchanged = [/return (new|next)/.exec(runner.source)[0], "return grid"];
      const several =
        /Several mistakes.*\s+- It leaves the board unchanged.*\s+- It has a wrong birth/;
      assertReport(t, runner, [unchanged], several, { rule: "B3/S012345678" });
    });

    test("can be pointed at another function", (t) => {
      const renamed = [["step(", "evolve("]];
      assertReport(t, runner, renamed, /has no .* step[\s\S]*(FUNCTION|METHOD) at the top/);
      assertReport(t, runner, renamed, null, { settings: [['"step"', '"evolve"']] });
    });
  });
}

describe("a Python function", PYTEST.needs, () => {
  const after = (lines) => ["    return new\n", `    return new\n${lines}\n`];
  const before = (lines) => ["def count", `${lines}\ndef count`];
  const numpy = [
    PYTEST.source,
    `import numpy as np
def step(grid):
    wide = np.pad(grid, 1).astype(int)
    n = sum(np.roll(wide, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)[1:-1, 1:-1]
    return (n == 3) | (grid == 1) & (n == 2)
`,
  ];

  test("may take booleans or NumPy arrays, and write in place", (t) => {
    assertReport(t, PYTEST, [
      ["== 1)", "is True)"],
      ["int(", "("],
    ]);
    assertReport(t, PYTEST, [["return new", "grid[:] = new"]]);
    assertReport(t, PYTEST, [numpy]);
    assertReport(t, PYTEST, [numpy, ["return (n", "grid[:, :] = (n"]]);
    const masks =
      "new = grid.copy(); new[grid & (n != 2)] = False; new[n == 3] = True; return new #";
    assertReport(t, PYTEST, [numpy, ["return", masks]]);
  });

  test("has its mistake named, whatever it takes", (t) => {
    assertReport(t, PYTEST, [numpy, [" if y or x", ""]], /It counts itself/);
    assertReport(
      t,
      PYTEST,
      [numpy, ["return", "return np.transpose("], ["2)\n", "2))\n"]],
      /should have 5 rows of 7 cells.\s+It swaps rows/,
    );
    assertReport(
      t,
      PYTEST,
      [
        ["== 1)", "is True)"],
        ["int(", "("],
        ["(y, x) != (r, c)", "y != r and x != c"],
      ],
      /diagonals only/,
    );
    assertReport(t, PYTEST, [["0 <= ", ""]], /index -1 wraps/);
    assertReport(t, PYTEST, [[" for row in grid]", "] * len(grid)"]], /Every row is one list/);
    assertReport(t, PYTEST, [["return new", "grid = new"]], /It must return the new board/);
    const reused = [
      ["new = [[", "new = grid if grid is last[0] else [["],
      ["return new", "last[0] = new\n    return new"],
      before("last = [None]"),
    ];
    assertReport(t, PYTEST, reused, /After the first step it updates in place/);
  });

  test("is tested without the main loop of its file", (t) => {
    const table = "NEAR = []\nfor offset in (-1, 0, 1):\n    NEAR.append(offset)";
    const loop = "def main():\n    while True:\n        print(step([[0]]))\nmain()\ninput()";
    const usesTable = ["range(r - 1, r + 2)", "[r + it for it in NEAR]"];
    assertReport(t, PYTEST, [after(`${table}\n${loop}`), usesTable]);
    const options = {
      file: "game/main.py",
      files: { "game/sizes.py": "ONE = 1" },
      settings: [['"life.py"', '"game/main.py"']],
    };
    assertReport(
      t,
      PYTEST,
      [before("from sizes import ONE"), after("while True:\n    step([[ONE]])")],
      null,
      options,
    );
  });

  test("that cannot be tested is told what to change", (t) => {
    assertReport(t, PYTEST, [after("for n in iter(int, 1):\n    pass")], GUARD, { seconds: 1 });
    const asked = [before("BORN = int(input())"), ["n == 3", "n == BORN"]];
    assertReport(t, PYTEST, asked, /NameError[\s\S]*failed before that[\s\S]*int\(input/);
    assertReport(t, PYTEST, [["def step(grid):", "def step(grid)"]], /line 10[\s\S]*SyntaxError/);
    assertReport(
      t,
      PYTEST,
      [["range(len(grid))", "range(20)"]],
      /line 15, in step[\s\S]*IndexError[\s\S]*none is square/,
    );
    assertReport(t, PYTEST, [["= int(", "= 2 * int("]], /A cell of the result is 2/);
    assertReport(t, PYTEST, [], /Set FILE at the top/, { file: "other.py" });
  });

  test("does not bury the report by printing", (t) => {
    const prints = ["    return total", "    print('counted')\n    return total"];
    assert.doesNotMatch(assertReport(t, PYTEST, [prints, inPlace(PYTEST)], /in place/), /counted/);
  });
});

describe("a Java method", JUNIT_5.needs, () => {
  const booleans = [
    ["int[", "boolean["],
    [" ? 1 : 0", ""],
    [" == 1", ""],
  ];

  test("may take booleans, write in place, and be in a package", (t) => {
    const written = [
      ["boolean[][] step", "void step"],
      ["return next", "System.arraycopy(next, 0, grid, 0, rows)"],
    ];
    const inPackage = ["public class", "package game;\npublic class"];
    assertReport(t, JUNIT_5, [...booleans, ...written, inPackage], null, {
      file: "src/game/Life.java",
    });
    assertReport(t, JUNIT_5, [...booleans, ["(y != r || x != c) && ", ""]], /It counts itself/);
    const reused = [
      ["new int[rows][columns]", "grid == last ? last : new int[rows][columns]"],
      ["return next", "return last = next"],
      ["class Life {", "class Life { static int[][] last;"],
    ];
    assertReport(t, JUNIT_5, reused, /After the first step it updates in place/);
  });

  test("that cannot be tested is told what to change", (t) => {
    const having = (member) => ["class Life {", `class Life { ${member}`];
    assertReport(
      t,
      JUNIT_5,
      [["private static", ""], having("Life(int n) {}")],
      /Make step static/,
    );
    assertReport(
      t,
      JUNIT_5,
      [having("static Object it = new java.awt.Frame();")],
      /window.* in main/,
    );
    assertReport(
      t,
      JUNIT_5,
      [["return next", "System.exit(0); return next"]],
      /called System.exit/,
    );
    assertReport(t, JUNIT_5, [["return next", "return nxt"]], /not compile.\s+Life.java:15/);
    assertReport(
      t,
      JUNIT_5,
      [["= grid.length", "= 20"]],
      /OutOfBounds.*\s+at Life.step\(Life.java:12\)\s+The boards have/,
    );
    assertReport(t, JUNIT_5, [["r < rows; r++", "r < rows;"]], /It did not finish/, { seconds: 1 });
  });
});

describe("a JavaScript function", () => {
  const before = (lines) => ["function step", `${lines}function step`];
  const after = (lines) => ["return next;\n}", `return next;\n}\n${lines}`];
  const booleans = [
    ["=== 1", "=== true"],
    [" ? 1 : 0", ""],
  ];
  const inModule = { file: "life.mjs", settings: [['"life.js"', '"life.mjs"']] };

  test("may take booleans, and write in place", (t) => {
    assertReport(t, NODE, booleans);
    assertReport(t, NODE, [["return next", "grid.splice(0, rows, ...next)"]]);
    assertReport(
      t,
      NODE,
      [...booleans, ["y >= 0 && x >= 0", "y > 0 && x > 0"]],
      /never read as neighbours/,
    );
    const reused = [
      ["next = grid.map", "next = grid === last ? last : grid.map"],
      ["return next", "return last = next"],
      before("let last;\n"),
    ];
    assertReport(t, NODE, reused, /After the first step it updates in place/);
  });

  test("may be in a module, or in a script for a page", (t) => {
    assertReport(
      t,
      NODE,
      [before("export "), after("setInterval(() => step([[0]]), 1);")],
      null,
      inModule,
    );
    assertReport(t, NODE, [["function step", "exports.step = function "]]);
    const page = `const canvas = document.querySelector("canvas"), context = canvas.getContext("2d");
      const side = canvas.width / 20, ALIVE = 1;
      for (const button of document.querySelectorAll("button")) button.onclick = draw;
      function draw() { context.fillRect(0, 0, side, side); window.requestAnimationFrame(draw); }
      draw();\n`;
    assertReport(t, NODE, [before(page), ["=== 1", "=== ALIVE"]]);
  });

  test("that cannot be tested is told what to change", (t) => {
    const guard = /Move the lines that run your program/;
    assertReport(t, NODE, [after("while (true) console.log(step([[0]]));")], guard, { seconds: 1 });
    const late = [before("createCanvas(400, 400);\nconst BORN = 3;\n"), ["n == 3", "n == BORN"]];
    assertReport(t, NODE, late, /createCanvas is not defined[\s\S]*life.js:2[\s\S]*Move the/);
    assertReport(t, NODE, [["= grid.length", "= 20"]], ANY_SIZE);
  });
});
