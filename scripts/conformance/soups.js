// Seeded soups for the rules and surfaces that Golly's collection lacks.

import { SeededRandom } from "./seeded-random.js";

/** Each rule, with its number of states. */
const ON_EVERY_SURFACE = { "B34/S34": 2, "345/2/4": 4, LifeHistory: 7, WireWorld: 4 };

const SURFACES = [
  ...["P31,20", "T31,20", "T30+7,20", "T30,21-4", "K30*,21", "K31,20*", "K30*+1,20", "K30,20*+1"],
  ...["C30,21", "S25", "T0,20", "T21,0", "P0,21", "P20,0"],
];

const ON_PLANE_AND_TORUS = {
  "2-a3/2ce3ai/5": 5,
  "35/24/6H": 6,
  "02/13/3V": 3,
  "23/2/256": 256,
  W30: 2,
  W110: 2,
  W184: 2,
  "Langtons-Ant": 10,
  "R3,C0,M1,S14..24,B14..19,NM": 2,
  "R9,C3,M0,S90..190,B100..150,NM": 3,
  "R4,C4,M0,S8..17,B9..13,NN": 4,
  "R5,C0,M1,S27..49,B28..38,NC": 2,
};

/**
 * Random MAP rules for the Moore, von Neumann and hexagonal neighbourhoods, by their cell counts.
 * bgolly 3.3's two-state engines swap the top and bottom rows of a hexagonal MAP, and its
 * Generations engine does not. Lifetank agrees with the Generations engine.
 */
const MAPS = [
  { cells: 9, states: [2, 4] },
  { cells: 5, states: [2, 4] },
  { cells: 7, states: [3, 4] },
];

export function soups() {
  const maps = MAPS.flatMap(({ cells, states }) =>
    states.map((count) => [randomMap(cells) + (count > 2 ? `/${count}` : ""), count]),
  );
  return [
    ...Object.entries(ON_EVERY_SURFACE).flatMap(([rule, states]) =>
      SURFACES.map((surface) => soup(`${rule}:${surface}`, states)),
    ),
    ...Object.entries({ ...ON_PLANE_AND_TORUS, ...Object.fromEntries(maps) }).flatMap(
      ([rule, states]) => [soup(rule, states), soup(`${rule}:T47,40`, states)],
    ),
    soup("LifeHistory", 7),
    soup("R5,C0,M1,S27..49,B28..38,NC:P47,40", 2),
  ];
}

/**
 * An RLE file of random cells that fill the board, or 40 cells of a side that is unbounded.
 * @param {string} rule
 * @param {number} states
 */
function soup(rule, states) {
  const random = new SeededRandom(rule);
  const [across, down = across] = rule.split(":")[1]?.split(",") ?? ["0"];
  const [width, height] = [across, down].map((side) => Number(side.match(/\d+/)?.[0]) || 40);
  const state = () => (random.oneIn(5) ? random.below(states) : random.below(2));
  const rows = random.list(height, () => random.list(width, () => letterOf(state())).join(""));
  const text = [
    `#CXRLE Pos=${-(width >> 1)},${-(height >> 1)}`,
    `x = ${width}, y = ${height}, rule = ${rule}`,
    `${rows.join("$\n")}!\n`,
  ].join("\n");
  const rle = states > 2 ? text : text.replace(/^[.A]+/gm, inTwoStates);
  return { name: rule, bytes: Buffer.from(rle) };
}

/** @param {number} state */
function letterOf(state) {
  if (state === 0) return ".";
  const [high, low] = [Math.floor((state - 1) / 24), (state - 1) % 24];
  return ("pqrstuvwxy"[high - 1] ?? "") + String.fromCharCode(65 + low);
}

/** @param {string} row */
function inTwoStates(row) {
  return row.replaceAll(".", "b").replaceAll("A", "o");
}

/**
 * A random MAP rule under which empty space stays empty.
 * @param {number} cells
 */
function randomMap(cells) {
  const random = new SeededRandom(`MAP ${cells}`);
  const table = Buffer.from(random.list(2 ** cells / 8, () => random.below(256)));
  table[0] &= 0x7f;
  return `MAP${table.toString("base64").replaceAll("=", "")}`;
}
