// `lifetank grade` on a class's worth of small programs, and of functions in each language.

import { findProgram, outputOf } from "../scripts/lib/programs.js";
import { withScratchFile } from "../scripts/lib/scratch.js";
import { formatTime, printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { time } from "./lib/timing.js";

const STUDENTS = 30;

const PROGRAM = `
rows, columns, steps = map(int, input().split())
live = {(r, c) for r in range(rows) for c, cell in enumerate(input().split()) if cell == "1"}

def lives(r, c):
    block = sum((r + dr, c + dc) in live for dr in (-1, 0, 1) for dc in (-1, 0, 1))
    return block == 3 or block == 4 and (r, c) in live

for _ in range(steps):
    live = {(r, c) for r in range(rows) for c in range(columns) if lives(r, c)}
for r in range(rows):
    print(*(int((r, c) in live) for c in range(columns)))
`;

const PYTHON_FUNCTION = `
def step(grid):
    def lives(r, c):
        block = sum(sum(row[max(c - 1, 0):c + 2]) for row in grid[max(r - 1, 0):r + 2])
        return int(block == 3 or block == 4 and grid[r][c])
    return [[lives(r, c) for c in range(len(grid[0]))] for r in range(len(grid))]
`;

const JAVASCRIPT_FUNCTION = `
const step = (grid) => grid.map((row, r) => row.map((cell, c) => {
  let block = 0;
  for (const y of [r - 1, r, r + 1]) for (const x of [c - 1, c, c + 1]) block += grid[y]?.[x] ?? 0;
  return block === 3 || (block === 4 && cell) ? 1 : 0;
}));
`;

const JAVA_METHOD = `
public class Life extends javax.swing.JFrame {
  static final int ROWS = 40, COLS = 60;

  static boolean[][] step(boolean[][] grid) {
    boolean[][] next = new boolean[ROWS][COLS];
    for (int r = 0; r < ROWS; r++) for (int c = 0; c < COLS; c++) {
      int block = 0;
      for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++)
        if (y >= 0 && x >= 0 && y < ROWS && x < COLS && grid[y][x]) block++;
      next[r][c] = block == 3 || block == 4 && grid[r][c];
    }
    return next;
  }

  public static void main(String[] args) { new Life().setVisible(true); }
}
`;

const RUN = ["--run", "python3 {}"];
const FUNCTION = ["--function", "step"];

/** @type {[work: string, interpreter: string, file: string, text: string, options: string[]][]} */
const CLASSES = [
  ["small Python programs", "python3", "life.py", PROGRAM, RUN],
  ["Python functions", "python3", "life.py", PYTHON_FUNCTION, FUNCTION],
  ["JavaScript functions", "node", "life.js", JAVASCRIPT_FUNCTION, FUNCTION],
  ["Java methods", "javac", "Life.java", JAVA_METHOD, FUNCTION],
];

export default function printBenchmark() {
  announce("Grading a class: one run, from the command's start to its end");
  const rows = CLASSES.map(([work, interpreter, name, text, options]) => {
    const grade = (/** @type {string} */ file) => {
      const call = ["cli/main.js", "grade", ...options, ...Array(STUDENTS).fill(file)];
      return formatTime(time(() => outputOf(process.execPath, call)));
    };
    const result = findProgram(interpreter)
      ? withScratchFile(name, text, grade)
      : `no ${interpreter}`;
    return { work: `${STUDENTS} ${work}`, time: result };
  });
  printTable(rows);
}
