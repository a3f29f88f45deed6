// Life as students write it. Each program is a right one with some of its text replaced.

import assert from "node:assert/strict";
import { findProgram } from "../../scripts/lib/programs.js";

const PYTHON = `
R, C, steps = map(int, input().split())
grid = [[int(word) for word in input().split()] for _ in range(R)]

def count(r, c):
    total = 0
    for dr in range(-1, 2):
        for dc in range(-1, 2):
            if dr != 0 or dc != 0:
                if r + dr >= 0 and c + dc >= 0 and r + dr < R and c + dc < C:
                    total += grid[r + dr][c + dc]
    return total

def show():
    for row in grid:
        print(*row)

for step in range(steps):
    new = [[0] * C for _ in range(R)]
    for r in range(R):
        for c in range(C):
            n = count(r, c)
            new[r][c] = int(n == 3 or n == 2 and grid[r][c] == 1)
    grid = new
show()
`;

const JAVA = `
import java.util.*;

class Life {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt(), columns = in.nextInt(), steps = in.nextInt();
    boolean[][] grid = new boolean[rows][columns];
    for (boolean[] row : grid) for (int c = 0; c < columns; c++) row[c] = in.nextInt() == 1;
    while (steps-- > 0) {
      boolean[][] next = new boolean[rows][columns];
      for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) {
        int n = grid[r][c] ? -1 : 0;
        for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++)
          if (y >= 0 && x >= 0 && y < rows && x < columns && grid[y][x]) n++;
        next[r][c] = n == 3 || n == 2 && grid[r][c];
      }
      grid = next;
    }
    System.out.println(Arrays.deepToString(grid));
  }
}
`;

export function changed(program, changes) {
  return changes.reduce((text, [old, replacement]) => {
    assert.ok(text.includes(old), old);
    return text.replaceAll(old, replacement);
  }, program);
}

export const python = (...changes) => changed(PYTHON, changes);
export const java = (...changes) => changed(JAVA, changes);

/** Test options that skip the test if `program` is not installed, except in CI. */
export const needs = (program) => ({
  skip: !findProgram(program) && !process.env.CI && `Put ${program} on PATH.`,
});
