// `lifetank grade --function` on Python as first-year students write it.

import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { assertSteps, numpy, python } from "../../support/functions.js";
import { needs } from "../../support/students.js";

const PYTHON = needs("python3");
const hasNumpy = process.env.CI || spawnSync("python3", ["-c", "import numpy"]).status === 0;
const NUMPY = { skip: !hasNumpy && "Install NumPy." };

const FRESH = "[[0] * len(grid[0]) for _ in range(len(grid))]";
const BOOLEANS = [
  ["== 1", "is True"],
  ["1 if", "True if"],
  ["else 0", "else False"],
];
const COUNTS_ITSELF = ["(y, x) != (r, c) and ", ""];
const sizedBy = (rows, columns) => [
  ["len(grid)", rows],
  ["len(grid[0])", columns],
];
const taking = (parameters) => ["def step(grid)", `def step(${parameters})`];
const passing = (sizes) => ["count(grid, r, c)", `count(grid, r, c, ${sizes})`];
const indented = (text) => text.replaceAll("\n", "\n    ");

test("a function may take and give its board in any usual way", PYTHON, (t) => {
  const method = indented(
    python(["def step(", "def step(self, "]).replace(/.*(?=\ndef step)/s, ""),
  );
  assertSteps(t, {
    "booleans.py": [python(...BOOLEANS)],
    "in-place.py": [python(["return new", "grid[:] = new"])],
    "counts-too.py": [python(["return new", "return new, 3"])],
    "says-changed.py": [python(["return new", "grid[:] = new\n    return True"])],
    "tuples.py": [python(["return new", "return tuple(map(tuple, new))"])],
    "second-board.py": [python(taking("grid, new"), [`new = ${FRESH}`, ""], ["return new", ""])],
    "sizes.py": [
      python(taking("rows, cols, grid"), passing("rows, cols"), ...sizedBy("rows", "cols")),
    ],
    "x-first.py": [python(taking("grid, w, h"), passing("w, h"), ...sizedBy("w", "h"))],
    "default.py": [python(taking("grid, verbose=False, *rest"))],
    "lambda.py": [`${python(["step", "tick"])}step = lambda board: tick(board)`],
    "method.py": [`${python(["def step", "def other"])}class Solution:${method}`],
  });
});

test("a size that is kept in globals follows the board", PYTHON, (t) => {
  const sized = python(...sizedBy("ROWS", "COLS"));
  const buffered = python(...sizedBy("M", "N"), [
    "new = [[0] * N for _ in range(M)]",
    "new = [row[:] for row in EMPTY]",
  ]);
  assertSteps(t, {
    "small.py": [`ROWS = COLS = 3\n${sized}`],
    "asked.py": [`ROWS = int(input("Rows?"))\nCOLS = int(input())\n${sized}`],
    "guarded.py": [`${sized}if __name__ == "__main__":\n    ROWS, COLS = 9, 9\n`],
    "pixels.py": [`WIDTH, HEIGHT = 800, 600\nROWS, COLS = HEIGHT // 10, WIDTH // 10\n${sized}`],
    "cell-size.py": [
      `W, H, CELL_SIZE = 800, 600, 10\n${python(...sizedBy("(H // CELL_SIZE)", "(W // CELL_SIZE)"))}`,
    ],
    "pair.py": [`SIZE = 9, 9\n${python(...sizedBy("SIZE[0]", "SIZE[1]"))}`, /\(line \d+\)\."$/],
    "derived.py": [`M, N = 4, 4\nEMPTY = [[0] * N for _ in range(M)]\n${buffered}`],
    settings: [
      { "life.py": `from settings import *\n${sized}`, "settings.py": "ROWS = 20\nCOLS = 30" },
    ],
    "square.py": [`N = 20\n${python(...sizedBy("N", "N"))}`, /takes the board to be square/],
    "mixed-up.py": [`ROWS = COLS = 9\n${python(...sizedBy("COLS", "ROWS"))}`, /IndexError/],
    "undefined.py": [sized, /NameError: name 'ROWS' is not defined/],
  });
});

test("the rest of the program does not get in the way", PYTHON, (t) => {
  const around = (before, after, ...changes) => [`${before}\n${python(...changes)}\n${after}\n`];
  const [count, step] = python().split(/(?=def step)/);
  const talks =
    "print('test\\nboard'); sys.stdout.buffer.write(b'form'); time.sleep(99); return new";
  assertSteps(t, {
    "asks.py": around("while True:\n    try: n = int(input()); break\n    except: pass", ""),
    "exits.py": around("import sys\nif len(sys.argv) < 2: sys.exit('usage')", "exit()"),
    "options.py": around(
      "import argparse\np = argparse.ArgumentParser()\np.add_argument('f')\na = p.parse_args()",
      "",
    ),
    "main.py": around("", "def main():\n    on = True\n    while on == True: pass\nmain()"),
    "waits.py": around(
      "import threading",
      "threading.Event().wait()\nfor i in range(10**12): pass",
    ),
    "set-up.py": around("def start():\n    global BORN\n    BORN = 3", "start()", [
      "n == 3",
      "n == BORN",
    ]),
    "inside.py": [`if __name__ == "__main__":${indented(`${python()}while True: step([])`)}`],
    "cells.ipynb": [
      JSON.stringify({
        cells: [
          { cell_type: "markdown", source: "My Life" },
          { cell_type: "code", source: ["%matplotlib inline\n", "!pip install x\n", count] },
          { cell_type: "code", source: step },
        ],
      }),
    ],
    "damaged.ipynb": ["{", /only damaged\.ipynb/],
    "counter.py": around("", "for step in range(3): print(step)"),
    "game.py": around(
      "import pygame\nscreen = pygame.display.set_mode()",
      "while 1: pygame.event.get()",
      ["return new", "screen.fill(0); return new"],
    ),
    "tk.py": around(
      "from tkinter import *\nroot = Tk()\nclass App(Frame): pass",
      "App(root).mainloop()",
      ["return new", "root.update(); return new"],
    ),
    "plot.py": around(
      "import matplotlib.pyplot as plt\nimport absent\nfig, ax = plt.subplots()",
      "plt.show()",
    ),
    "talks.py": around("import sys, time", "", ["return new", talks]),
    "thread.py": around("import threading\nthreading.Timer(999, print).start()", ""),
    "table.py": around("NEAR = []\nfor d in (-1, 0, 1): NEAR.append(d)", "", [
      "range(r - 1, r + 2)",
      "[r + d for d in NEAR]",
    ]),
    "latin.py": [Buffer.from(`# Zoë\r\n${python()}`, "latin1")],
    "marked.py": [`\ufeff${python()}`],
    two: [
      { "life.py": `from helpers import count\n${step}`, "helpers.py": `${count}while True: pass` },
    ],
    package: [{ "game/life.py": `from .util import count\n${step}`, "game/util.py": count }],
  });
});

test("a mistake is named, and any other trouble is said plainly", PYTHON, (t) => {
  const global = python(["count(grid, r, c)", "count(r, c)"]);
  const kept = ["new = [[0]", "new = KEPT.setdefault(len(grid), [[0]"];
  assertSteps(t, {
    "one-list.py": [python([FRESH, "[[0] * len(grid[0])] * len(grid)"]), /^"Every row is one list/],
    "minus-one.py": [python(["0 <= ", ""]), /^"Its index -1 wraps/],
    "booleans.py": [python(...BOOLEANS, COUNTS_ITSELF), /^It counts itself[^"]*block\.$/],
    "both.py": [python(COUNTS_ITSELF, ["0 <= ", ""]), /^"It counts itself.* Also: Its index -1/],
    "buffer.py": [
      `KEPT = {}\n${python(kept, ["len(grid))]", "len(grid))])"])}`,
      /^"After the first step it updates in place/,
    ],
    "rebinds.py": [python(["return new", "grid = new"]), /^"It returns no board/],
    "old.py": [python(["return new", "return grid"]), /^"It gives the board back unchanged/],
    "swapped.py": [
      python(["return new", "return list(zip(*new))"]),
      /7 rows of 5 .* swaps rows and columns/,
    ],
    "square.py": [
      python([FRESH, "[row[:] for row in grid]"], ["len(grid[0])", "len(grid)"]),
      /^It takes the board to be square/,
    ],
    "stars.py": [python(["1 if", "'*' if"]), /Its result has '\*' in row \d, column \d/],
    "text.py": [python(["return new", "return 'done'"]), /It returns 'done', which is not a board/],
    "edge.py": [
      python([" < len(grid) and", " and"]),
      /lists of numbers: IndexError: list index out of range \(line 7\)/,
    ],
    "global.py": [`grid = [[0] * 20] * 20\n${global}`, /It uses the global board grid/],
    "no-board.py": [python(taking("")), /^It takes no board/],
    "more.py": [python(taking("grid, rule")), /^It needs rule as well as the board/],
    "object.py": [
      "class Life:\n    def __init__(self, n): pass\n    def step(self): pass",
      /step is a method/,
    ],
    "syntax.py": [python(["return new", "print 'hi'"]), /Line 16 has a syntax error/],
    "library.py": [
      `import absent\n${python(["return new", "return absent.copy(new)"])}`,
      /No module named 'absent'/,
    ],
    "exit.py": [python(["return new", "exit(0)"]), /SystemExit/],
  });
});

test("NumPy's arrays are given to a function that wants them, and to no other", NUMPY, (t) => {
  const copying = python([FRESH, "grid.copy()"]);
  const imports = "import numpy as np\n";
  assertSteps(t, {
    "vector.py": [numpy()],
    "gives-booleans.py": [numpy([".astype(int)", ""])],
    "booleans.py": [
      numpy(
        ["(n == 3) | (grid == 1) & (n == 2)", "np.where(~grid, n == 3, (n == 2) | (n == 3))"],
        [".astype(int)", ""],
      ),
    ],
    "floats.py": [numpy(["    padded", "    grid /= 1\n    padded"], ["(int)", "(float)"])],
    "in-place.py": [numpy(["return", "grid[:] ="])],
    "gives-lists.py": [numpy(["(int)", "(int).tolist()"])],
    "no-import.py": [python([FRESH, "grid.copy()"], ["len(grid)", "grid.shape[0]"])],
    "copies-array.py": [`${imports}${copying}def main():\n    grid = np.zeros((9, 9))`],
    "copies-rows.py": [imports + python([FRESH, "[row[:] for row in grid]"])],
    "copies-list.py": [
      `${imports}${copying}board = [[0] * 9 for _ in range(9)]`,
      /^"It updates in place/,
    ],
    "copies-either.py": [
      imports + copying,
      /^"Unclear\. It is right for NumPy arrays, but with lists/,
    ],
    "annotated.py": [imports + python([FRESH, "grid.copy()"], taking("grid: np.ndarray"))],
    "itself.py": [numpy([" if y or x", ""]), /^It counts itself[^"]*block\.$/],
    "wraps.py": [numpy(["np.pad(grid, 1)", "grid"], ["n[1:-1, 1:-1]", "n"]), /^"It wraps around/],
    "crash.py": [
      numpy(["n[1:-1, 1:-1]", "n[grid.shape]"], ["return", "return n[9] +"]),
      /NumPy arrays of numbers: IndexError/,
    ],
  });
});
