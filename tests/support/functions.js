// Step functions as students write them. Each is a right one with some of its text replaced.

import { assertDiagnoses } from "./grading.js";
import { changed } from "./students.js";

const PYTHON = `
def count(grid, r, c):
    total = 0
    for y in range(r - 1, r + 2):
        for x in range(c - 1, c + 2):
            if (y, x) != (r, c) and 0 <= y < len(grid) and 0 <= x < len(grid[0]):
                total += grid[y][x] == 1
    return total

def step(grid):
    new = [[0] * len(grid[0]) for _ in range(len(grid))]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            n = count(grid, r, c)
            new[r][c] = 1 if n == 3 or n == 2 and grid[r][c] == 1 else 0
    return new
`;

const NUMPY = `
import numpy as np

def step(grid):
    padded = np.pad(grid, 1)
    n = sum(np.roll(padded, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)
    n = n[1:-1, 1:-1]
    return ((n == 3) | (grid == 1) & (n == 2)).astype(int)
`;

const JAVASCRIPT = `
function count(grid, r, c) {
  let total = 0;
  for (let y = r - 1; y <= r + 1; y++) for (let x = c - 1; x <= c + 1; x++) {
    if (y === r && x === c) continue;
    if (y >= 0 && x >= 0 && y < grid.length && x < grid[0].length && grid[y][x] === 1) total++;
  }
  return total;
}

function step(grid) {
  const next = Array.from({ length: grid.length }, () => Array(grid[0].length).fill(0));
  for (let r = 0; r < grid.length; r++) for (let c = 0; c < grid[0].length; c++) {
    const n = count(grid, r, c);
    next[r][c] = n === 3 || (n === 2 && grid[r][c] === 1) ? 1 : 0;
  }
  return next;
}
`;

const JAVA = `
import java.util.*;

public class Life {
  static int count(int[][] grid, int r, int c) {
    int total = 0;
    for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++) {
      if (y == r && x == c) continue;
      if (y >= 0 && x >= 0 && y < grid.length && x < grid[0].length && grid[y][x] == 1) total++;
    }
    return total;
  }

  public static int[][] step(int[][] grid) {
    int[][] next = new int[grid.length][grid[0].length];
    for (int r = 0; r < grid.length; r++) for (int c = 0; c < grid[0].length; c++) {
      int n = count(grid, r, c);
      if (n == 3 || n == 2 && grid[r][c] == 1) next[r][c] = 1;
    }
    return next;
  }
  // more
}
`;

export const python = (...changes) => changed(PYTHON, changes);
export const numpy = (...changes) => changed(NUMPY, changes);
export const javascript = (...changes) => changed(JAVASCRIPT, changes);
export const java = (...changes) => changed(JAVA, changes);

/** Changes that make a JavaScript or Java function take its size from two names. */
export const sizedBy = (rows, columns) => [
  ["grid.length", rows],
  ["grid[0].length", columns],
];

export const assertSteps = (t, cases, ...options) =>
  assertDiagnoses(t, cases, "--function", "step", ...options);
