// `lifetank grade`, on programs that are really run.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lifetank } from "../support/command.js";
import { assertDiagnoses, grade } from "../support/grading.js";
import { needs, python } from "../support/students.js";

const PYTHON = needs("python3");

const printing = (row) => ["print(*row)", `print(${row})`];
const STARS = printing(`"".join("*" if cell else " " for cell in row)`);
const X_AND_O = printing(`" ".join("X" if cell else "O" for cell in row)`);
const PROMPT = ["map(int, input()", `map(int, input("Rows, columns and steps: ")`];
const EVERY_GENERATION = [
  "    new = [[",
  `    print("Generation", step)\n    show()\n    new = [[`,
];
const LAST_TITLE = ["\nshow()", `\nprint("Generation", steps)\nshow()`];
const NO_LOWER_BOUND = ["r + dr >= 0 and c + dc >= 0 and ", ""];
const COUNTS_ITSELF = ["dr != 0 or dc != 0", "True"];

test("right programs pass, however they print", PYTHON, (t) => {
  assertDiagnoses(t, {
    "stars.py": [python(STARS)],
    "prompted.py": [python(X_AND_O, PROMPT)],
    "history.py": [python(printing("row"), EVERY_GENERATION, LAST_TITLE)],
    "cells.py": [
      python(["\nshow()", "\nprint([(r, c) for r in range(R) for c in range(C) if grid[r][c]])"]),
    ],
  });
});

test("each mistake is named, and so is a pair", PYTHON, (t) => {
  const fresh = "[[0] * C for _ in range(R)]";
  assertDiagnoses(t, {
    "shallow.py": [python([fresh, "grid[:]"], X_AND_O), /^"It updates in place/],
    "one-list.py": [python([fresh, "[[0] * C] * R"]), /^"Every row is one list/],
    "minus-one.py": [python(NO_LOWER_BOUND, STARS), /^"Its index -1 wraps on two sides/],
    "strict.py": [python([">= 0", "> 0"]), /^"Row and column 0 are never read/],
    "range.py": [python(["range(-1, 2)", "range(-1, 1)"]), /^"It never looks below/],
    "and.py": [python(["!= 0 or", "!= 0 and"]), /^"It counts the diagonals only/],
    "both.py": [python(NO_LOWER_BOUND, COUNTS_ITSELF), /^"It counts itself.* Also: Its index -1/],
  });
});

test("the rule and the edges are the teacher's", PYTHON, (t) => {
  const wrapping = [
    ["r + dr >= 0 and c + dc >= 0 and r + dr < R and c + dc < C", "True"],
    ["grid[r + dr][c + dc]", "grid[(r + dr) % R][(c + dc) % C]"],
  ];
  const highLife = ["n == 3 or", "n == 3 or n == 6 and not grid[r][c] or"];
  const cases = {
    "right.py": [python(...wrapping, highLife)],
    "walls.py": [python(highLife), /^"It does not wrap around/],
    "conway.py": [python(...wrapping), /acts as B3\/S23/],
  };
  assertDiagnoses(t, cases, "--wrap", "--rule", "HighLife");
});

test("a program in trouble gets a row that says so, and the rest go on", PYTHON, (t) => {
  assertDiagnoses(t, {
    "crash.py": [python([" and r + dr < R", ""]), /^It crashed with status 1: IndexError: list/],
    "flood.py": ["while True: print('0 1' * 99)", /^It printed more than 256 KiB\.$/],
    "silent.py": ["", /^It printed nothing\.$/],
    "chatty.py": ["print('Welcome to Life')", /^"?Unclear\. No board was found/],
    "right.py": [python()],
  });
  const { stdout } = lifetank(["grade", "--run", "python3 {}", "absent.py"]);
  assert.match(stdout, /^absent\.py,0,\d+,There is no file absent\.py\.$/m);
});

test("names and output stay text", needs("sh"), (t) => {
  const names = ["$(touch ran); touch ran.sh", "=1+1.sh", "-c", 'a,"b".sh', "$&{}.sh"];
  const script = String.raw`printf '\033[2J=2+2' >&2; exit 3`;
  const files = Object.fromEntries(names.map((name) => [name, script]));
  const { rows, cwd } = grade(t, files, "--run", "sh {}");
  assert.deepEqual(
    rows.map(({ file }) => file),
    [names[0], "'=1+1.sh", "'-c", '"a,""b"".sh"', names[4]],
  );
  for (const { diagnosis } of rows) assert.equal(diagnosis, "It crashed with status 3: =2+2");
  assert.ok(!existsSync(join(cwd, "ran")));
});

test("Gradescope gets a point for each test, and the input of each that failed", PYTHON, (t) => {
  const results = (text) => JSON.parse(grade(t, { "life.py": text }, "--gradescope").stdout);
  assert.ok(results(python()).tests.every(({ score, max_score }) => score === max_score));
  const { output, tests } = results(python(COUNTS_ITSELF));
  assert.match(output, /^It counts itself/);
  assert.deepEqual([tests[0].score, tests[0].status], [0, "failed"]);
  assert.match(tests[0].output, /Cells missing.*The input was:\n5 7 1\n[01 \n]+$/s);
});
