// Rules with more states or a wider reach, against Golly's engine for each family on the same file.

import { basename, join } from "node:path";
import { gollyPatterns, gollyTables } from "../scripts/lib/golly.js";
import { withScratchFile } from "../scripts/lib/scratch.js";
import { printTable } from "../scripts/lib/table.js";
import { announce } from "../scripts/lib/task.js";
import { race, soup } from "./lib/race.js";
import { ROUNDS } from "./lib/timing.js";

/** @type {{ rule: string, generations: number, rival: import("../scripts/lib/golly.js").Algorithm }[]} */
const SOUPS = [
  { rule: "345/2/4", generations: 200, rival: "Generations" },
  { rule: "/2/3", generations: 200, rival: "Generations" },
  { rule: "R5,C0,M1,S34..58,B34..45,NM", generations: 500, rival: "Larger than Life" },
];

const FILES = [
  { path: "Loops/Langtons-Loops.rle", generations: 2 ** 13, table: "Langtons-Loops.rule" },
  { path: "WireWorld/NylesHeise.mcl", generations: 2 ** 14 },
];

const SIDE = 512;

export default function printBenchmark() {
  announce(`More states: medians of ${ROUNDS} runs, load time left out`);
  const [folder, tables] = [gollyPatterns, gollyTables];
  if (!folder || !tables) return console.log("Skipped: Golly is not installed.");

  const soupRaces = SOUPS.map(({ rule, generations, rival }) =>
    withScratchFile("soup.rle", soup(rule, SIDE).torus, (file) =>
      race({ label: `${rule}, ${SIDE}²`, file, generations, rivals: [rival] }),
    ),
  );
  const fileRaces = FILES.map(({ path, generations, table }) =>
    race({
      label: basename(path),
      file: join(folder, path),
      generations,
      rivals: ["RuleLoader"],
      table: table && join(tables, table),
    }),
  );
  printTable([...soupRaces, ...fileRaces].map(({ row }) => row));
}
