// Bounded boards: soups and an acorn on our torus, against Golly's QuickLife.

import { bgolly } from "../scripts/lib/golly.js";
import { withScratchFile } from "../scripts/lib/scratch.js";
import { printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { race, soup } from "./lib/race.js";
import { ROUNDS } from "./lib/timing.js";

const RULES = [
  "B3/S23",
  "B36/S23",
  "B3678/S34678",
  "B368/S245",
  "B2/S34H",
  "B2/S013V",
  "B3/S2-i34q",
  "B2-a/S12",
  "B34kz5e7c8/S23-a4ityz5k",
];
const SOUPS = [
  { rule: "B3/S23", side: 4096, generations: 200 },
  ...RULES.map((rule) => ({ rule, side: 1024, generations: 1000 })),
];
const ACORN = "x = 7, y = 3, rule = B3/S23:T4096,4096\nbo$3bo$2o2b3o!\n";

export default function printBenchmark() {
  announce(`Bounded boards: medians of ${ROUNDS} runs, load time left out`);
  if (!bgolly) return console.log("Skipped: Golly is not installed.");
  // QuickLife is slow on a crowded torus, so it runs the soups on the plane, where it is fastest.
  const soups = SOUPS.map(({ rule, side, generations }) => {
    const { torus, plane } = soup(rule, side);
    return measure(`${rule}, ${side}²`, torus, plane, generations);
  });
  printTable([...soups, measure("an acorn, 4096²", ACORN, ACORN, 5000)]);
}

/**
 * @param {string} label
 * @param {string} ours
 * @param {string} theirs
 * @param {number} generations
 */
function measure(label, ours, theirs, generations) {
  return withScratchFile("ours.rle", ours, (file) =>
    withScratchFile("theirs.rle", theirs, (theirFile) =>
      race({ label, file, theirFile, generations, rivals: ["QuickLife"] }),
    ),
  ).row;
}
