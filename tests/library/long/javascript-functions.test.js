// `lifetank grade --function` on JavaScript as first-year students write it.

import { test } from "node:test";
import { assertSteps, javascript, sizedBy } from "../../support/functions.js";

const FRESH = "Array.from({ length: grid.length }, () => Array(grid[0].length).fill(0))";
const GIVES_BOOLEANS = ["? 1 : 0", "? true : false"];
const READS_BOOLEANS = ["=== 1", "=== true"];
const COUNTS_ITSELF = ["if (y === r && x === c) continue;", ""];
const [COUNT, STEP] = javascript().split(/(?=function step)/);
const METHOD = STEP.replace("function ", "");

test("a function is found in a module, a script or an object", (t) => {
  assertSteps(t, {
    "exported.mjs": [javascript(["function step", "export function step"])],
    "default.js": [javascript(["function step", "export default function step"])],
    "private.mjs": [
      `import fs from "node:fs";\nawait fs.promises.readFile(import.meta.url);${javascript()}`,
    ],
    "renamed.js": [`${javascript(["step", "tick"])}export { tick as step };`],
    "common.cjs": [`#!/usr/bin/env node\n"use strict";${javascript()}module.exports = { step };`],
    "assigned.js": [`${COUNT}exports.step = ${STEP}`],
    "window.js": [`${COUNT}window.step = ${STEP}`],
    "arrow.js": [javascript(["function step(grid)", "const step = grid =>"])],
    "onload.js": [`window.addEventListener("load", () => {${javascript()}});`],
    "closure.js": [`const Life = (function () {${javascript()}return { step }; })();`],
    "object.js": [`${COUNT}const life = { ${METHOD} };`],
    "static.js": [`${COUNT}class Life extends HTMLElement { static ${METHOD} }`],
    "method.js": [`${COUNT}export class Life { ${METHOD} }`],
    imports: [
      {
        "life.js": `import { count } from "./lib/count.js";\n${STEP}`,
        "lib/count.js": `export ${COUNT}`,
      },
    ],
    requires: [
      {
        "life.js": `const count = require("./count");\n${STEP}`,
        "count.js": `${COUNT}module.exports = count;`,
      },
    ],
    "inline.html": [
      `<script type="importmap">{"a": 1}</script><script>${COUNT}</script><p>Life<script type="module">${STEP}</script>`,
    ],
    "broken.html": ["<p>\n<script\n>\nfunction step(grid) { a.b }</script>", /\(line 4\)/],
    page: [
      { "life.js": STEP, "count.js": COUNT, "index.html": '<script src="count.js"></script>' },
    ],
  });
});

test("a function may take and give its board in any usual way", (t) => {
  const withSizes = [
    ["(grid)", "(grid, w, h)"],
    ["(grid, r, c)", "(grid, r, c, w, h)"],
  ];
  const sized = javascript(...sizedBy("rows", "cols"));
  assertSteps(t, {
    "booleans.js": [javascript(READS_BOOLEANS, GIVES_BOOLEANS)],
    "typed-result.js": [javascript(["Array(grid[0]", "new Uint8Array(grid[0]"])],
    "typed-rows.js": [javascript(["return next", "grid.forEach((row, r) => row.set(next[r]))"])],
    "in-place.js": [javascript(["return next", "grid.splice(0, 99, ...next)"])],
    "second-board.js": [
      javascript(["(grid)", "(grid, next)"], [`const next = ${FRESH}`, ""], ["return next", ""]),
    ],
    "y-first.js": [javascript(...withSizes, ...sizedBy("h", "w"))],
    "x-first.js": [javascript(...withSizes, ...sizedBy("w", "h"))],
    "constants.js": [`const rows = 3, cols = 3;${sized}`],
    "canvas.js": [
      `const canvas = document.body, cols = canvas.width / 10, rows = innerHeight;${sized}`,
    ],
    "pixels.js": [
      `const W = 800, H = 600, resolution = 10;${javascript(...sizedBy("H / resolution", "W / resolution"))}`,
    ],
    "later.js": [`let rows, cols;\nfunction init() { rows = cols = 40; }\ninit();${sized}`],
  });
});

test("the rest of the program does not get in the way", (t) => {
  const loop = "function loop() { grid = step(grid); requestAnimationFrame(loop); }";
  assertSteps(t, {
    "frames.js": [`let grid = [[1]];${javascript()}${loop}\nloop();`],
    "forever.js": [
      `while (true) prompt("Size?");${javascript()}function main() { for (;;); }\nmain();`,
    ],
    "exits.js": [
      `process.exit(1);\nconst [a, b] = missing();\nconst THREE = 3;${javascript(["n === 3", "n === THREE"])}`,
    ],
    "readline.js": [
      `require("readline").createInterface(process.stdin);\nconst chalk = require("chalk");${javascript()}`,
    ],
    "talks.js": [
      javascript(["return next", "console.table(next); process.stdout.write('form'); return next"]),
    ],
    "draws.js": [
      `const pen = document.getElementById("c").getContext("2d");${javascript(["return next", "pen.fillRect(0, 0, 1, 1); return next"])}`,
    ],
  });
});

test("a mistake is named, and any other trouble is said plainly", (t) => {
  const misreads = /goes wrong when it is given its own result/;
  assertSteps(t, {
    "shallow.js": [javascript([FRESH, "[...grid]"]), /^"It updates in place/],
    "one-row.js": [
      javascript([FRESH, "Array(grid.length).fill(Array(grid[0].length))"]),
      /^"Every row is one list/,
    ],
    "booleans.js": [
      javascript(READS_BOOLEANS, GIVES_BOOLEANS, COUNTS_ITSELF),
      /^It counts itself[^"]*block\.$/,
    ],
    "gives-booleans.js": [javascript(GIVES_BOOLEANS), misreads],
    "reads-booleans.js": [javascript(READS_BOOLEANS), misreads],
    "unknown.js": [
      javascript(["n === 3 ||", "n === 3 && r !== 2 ||"]),
      /None of the classic mistakes/,
    ],
    "holes.js": [javascript([": 0;", ": undefined;"]), /Its result has undefined in row/],
    "flat.js": [
      javascript(["return next", "return next.flat()"]),
      /It returns \[.*which is not a board/,
    ],
    "edge.js": [javascript(["y >= 0 && ", ""]), /arrays of numbers: TypeError: .*\(line 6\)/],
    "library.js": [
      `import _ from "lodash";${javascript(["return next", "return _.clone(next)"])}`,
      /Cannot find module 'lodash'/,
    ],
    "global.js": [
      `let grid = Array(20).fill(Array(20).fill(0));${javascript(["(grid, r, c)", "(r, c)"])}`,
      /It uses the global board grid/,
    ],
    "named.js": [javascript(["step", "tick"]), /It has no function step\. It has count, tick\./],
    "no-board.js": [javascript(["(grid)", "()"]), /^It takes no board/],
    "syntax.js": [
      javascript(["return next;", "return next; )"]),
      /syntax error: Unexpected token \(17:/,
    ],
  });
});
