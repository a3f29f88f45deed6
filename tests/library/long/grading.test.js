// `lifetank grade`, in another language and on every form of input.

import { join } from "node:path";
import { test } from "node:test";
import { folderWith } from "../../support/command.js";
import { examples } from "../../support/docs.js";
import { assertDiagnoses } from "../../support/grading.js";
import { java, needs, python } from "../../support/students.js";

test("Java programs are graded too", needs("javac"), (t) => {
  const cases = {
    "Right.java": [java()],
    "Strict.java": [java([">= 0", "> 0"]), /^"Row and column 0 are never read/],
  };
  assertDiagnoses(t, cases, "--run", "java {}");
});

test("the guide's script runs Java in several files", needs("javac"), (t) => {
  const { code } = examples("bash").find(({ code }) => code.startsWith("javac"));
  const script = join(folderWith(t, { "run.sh": code }), "run.sh");
  const project = {
    "src/Life.java": java(["n == 3", "n == Rules.BIRTH"]),
    "src/Rules.java": "class Rules { static int BIRTH = 3; }",
    "README.md": "",
  };
  assertDiagnoses(t, { ada: [project] }, "--run", `sh "${script}" {}`);
});

test("every form of input holds the same boards", needs("python3"), (t) => {
  const size = "R, C, steps = map(int, input().split())";
  const rows = "[[int(word) for word in input().split()] for _ in range(R)]";
  const forms = {
    lines: [[size, "R, C, steps = int(input()), int(input()), int(input())"]],
    packed: [[rows, "[list(map(int, input())) for _ in range(R)]"]],
    picture: [[rows, `[[".*".index(mark) for mark in input()] for _ in range(R)]`]],
    pairs: [
      [size, `${size}\nlive = [input() for _ in range(int(input()))]`],
      [rows, `[[int(f"{r} {c}" in live) for c in range(C)] for r in range(R)]`],
    ],
    json: [
      [size, `import json\ntest = json.load(open(0))\nsteps = test["steps"]`],
      [rows, `test["start"]\nR, C = len(grid), len(grid[0])`],
    ],
    grid: [
      [size, "steps = 1"],
      [rows, "[list(map(int, line.split())) for line in open(0)]\nR, C = len(grid), len(grid[0])"],
    ],
  };
  for (const [form, changes] of Object.entries(forms)) {
    assertDiagnoses(t, { "life.py": [python(...changes)] }, "--input", form);
  }
});
