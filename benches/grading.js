// `lifetank grade` on a class's worth of small Python programs.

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

export default function printBenchmark() {
  announce("Grading a class: one run, from the command's start to its end");
  if (!findProgram("python3")) return console.log("Skipped: Python is not installed.");
  const milliseconds = withScratchFile("life.py", PROGRAM, (file) => {
    const call = ["cli/main.js", "grade", "--run", "python3 {}", ...Array(STUDENTS).fill(file)];
    return time(() => outputOf(process.execPath, call));
  });
  printTable([{ work: `${STUDENTS} small Python programs`, time: formatTime(milliseconds) }]);
}
