// Soups on the infinite plane, where HashLife's cache helps little, against Golly's QuickLife.

import { bgolly } from "../scripts/lib/golly.js";
import { withScratchFile } from "../scripts/lib/scratch.js";
import { printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { race, soup } from "./lib/race.js";
import { ROUNDS } from "./lib/timing.js";

const SOUPS = [
  { rule: "B3/S23", side: 512, generations: 2048 },
  { rule: "B3/S23", side: 2048, generations: 4000 },
  { rule: "B36/S23", side: 512, generations: 2048 },
  { rule: "B3/S2-i34q", side: 512, generations: 2048 },
];

export default function printBenchmark() {
  announce(`Chaos on the plane: medians of ${ROUNDS} runs, load time left out`);
  if (!bgolly) return console.log("Skipped: Golly is not installed.");
  const races = SOUPS.map(({ rule, side, generations }) =>
    withScratchFile("soup.rle", soup(rule, side).plane, (file) =>
      race({ label: `${rule}, ${side}²`, file, generations, rivals: ["QuickLife"] }),
    ),
  );
  printTable(races.map(({ row }) => row));
}
