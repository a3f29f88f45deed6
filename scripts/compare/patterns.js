// Patterns as other programs and people write them, in every format that is read.

import { APGCODES, ODD_RULES, RULES } from "./catalogue.js";

/** @import { Chance } from "./chance.js" */
/** @typedef {(chance: Chance, rows: number[][]) => (string | false)[]} Writer false is no line */

const FOREIGN = ["#MCell 4.20\n#L 3A", "@RULE Wire", "PK\x03\x04", "import golly as g", "", "#C"];

/** @param {Chance} chance */
export function typedPattern(chance) {
  const [width, height] = [chance.pick([2, 3, 8, chance.between(1, 70)]), chance.between(1, 8)];
  const rows = chance.list(height, () => chance.list(width, () => chance.below(2)));
  const writer = chance.pick([rle, rle, picture, table, array, life105, life106, macrocell, code]);
  const lines = writer(chance, rows).filter((line) => line !== false);
  return lines.join("\n") + chance.pick(["", "\n", "\n\n"]);
}

/** @param {Chance} chance */
const rule = (chance) => chance.pick(chance.oneIn(3) ? ODD_RULES : RULES);

/** @param {Chance} chance */
const offset = (chance) => (chance.oneIn(12) ? 2 ** 40 : chance.between(-20, 20));

/**
 * @param {number[][]} rows
 * @param {string[]} marks dead, then alive
 */
const drawn = (rows, marks, between = "") =>
  rows.map((row) => row.map((cell) => marks[cell]).join(between));

/** @type {Writer} */
function rle(chance, rows) {
  const body = drawn(rows, [...chance.pick(["bo", "bo", ".A", "bx"])])
    .join("$")
    .replace(/(.)\1+/g, (run, mark) => run.length + mark);
  const size = `x = ${rows[0].length}, y = ${rows.length}`;
  return [
    chance.oneIn(3) && "#N Café",
    chance.oneIn(3) && `#${chance.pick("CDO")} A comment, with 2o$2o! in it`,
    chance.oneIn(4) && `#CXRLE Pos=${offset(chance)},${offset(chance)} Gen=${chance.below(99)}`,
    chance.oneIn(6) && `#${chance.pick("PR")} ${offset(chance)} ${offset(chance)}`,
    chance.oneIn(6) && `#r ${rule(chance)}`,
    chance.pick([false, size, `${size}, rule = ${rule(chance)}`, `x=0,y=0,rule=${rule(chance)}`]),
    body.replace(/.{40}/g, "$&\n") + chance.pick(["!", "!", "", "! and a remark"]),
  ];
}

/** @type {Writer} */
function picture(chance, rows) {
  const marks = [chance.pick("..-_ "), chance.pick("OOo*Xx#@█")];
  const indent = chance.pick(["", "", "  "]);
  return [
    chance.oneIn(3) && "!Name: Café",
    chance.oneIn(3) && `!Rule: ${rule(chance)}`,
    chance.oneIn(3) && "! A comment",
    ...drawn(rows, marks, chance.pick(["", "", " "])).map(
      (row) => indent + (chance.oneIn(3) ? row.replace(/\.+$/, "") : row),
    ),
  ];
}

/** @param {Chance} chance */
const digits = (chance) =>
  chance.pick(["0 1", "0 1", "0.0 1.0", "0.0e+00 1.0e+00", "false true", '"0" "1"']).split(" ");

/** @type {Writer} */
function table(chance, rows) {
  const between = chance.pick([",", ",", ", ", ";", "\t", " ", "|", ""]);
  const lines = drawn(rows, chance.oneIn(8) ? ["", "1"] : digits(chance), between);
  if (chance.oneIn(5)) {
    const header = ["", ...rows[0].keys()].join(between);
    return [header, ...lines.map((line, index) => index + between + line)];
  }
  return [
    chance.oneIn(4) && "Generation 0:",
    chance.oneIn(4) && `${rows.length + chance.below(2)} ${rows[0].length}`,
    ...lines,
    chance.oneIn(6) && `\nGeneration 1:\n${lines[0]}`,
  ];
}

/** @type {Writer} */
function array(chance, rows) {
  const [start, open, between, close, next, end] = chance.pick([
    ["[", "[", ",", "]", ",", "]"],
    ["board = [\n", "  [", ", ", "]", ",\n", ",\n]"],
    ["array([", "[", ", ", "]", ",\n       ", "])"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["[", "[", " ", " ...]", "\n ", "]"],
    ["int[][] board = {\n", "{", ", ", "}", ",\n", "};"],
    ["A = [", "", " ", "", "; ", "];"],
  ]);
  const lists = drawn(rows, digits(chance), between).map((row) => open + row + close);
  return [start + lists.join(next) + end];
}

/** @type {Writer} */
function life105(chance, rows) {
  const block = () => [`#P ${offset(chance)} ${offset(chance)}`, ...drawn(rows, [".", "*"])];
  return [
    !chance.oneIn(4) && "#Life 1.05",
    chance.oneIn(2) && "#D A comment",
    chance.pick([false, "#N", `#R ${rule(chance)}`]),
    ...chance.list(chance.between(1, 3), block).flat(),
  ];
}

/** @type {Writer} */
function life106(chance, rows) {
  const [left, top] = chance.oneIn(3) ? [0, 0] : [offset(chance), offset(chance)];
  const pairs = rows.flatMap((row, y) => row.map((cell, x) => !!cell && `${left + x} ${top + y}`));
  return [
    !chance.oneIn(3) && "#Life 1.06",
    chance.oneIn(4) && `#R ${rule(chance)}`,
    ...(chance.oneIn(2) ? pairs.reverse() : pairs),
  ];
}

/** @type {Writer} */
function macrocell(chance, rows) {
  const leaf = drawn(rows, [".", "*"]).map((row) => `${row.slice(0, 8).replace(/\.+$/, "")}$`);
  const nodes = Array.from({ length: chance.pick([0, 1, 3, 6, 40, 62]) }, (_, index) => {
    const children = chance.list(3, () => (chance.oneIn(3) ? index + 1 : 0));
    return [index + 4, ...children.toSpliced(chance.below(4), 0, index + 1)].join(" ");
  });
  return [
    !chance.oneIn(8) && "[M2] (golly 3.3)",
    chance.oneIn(2) && `#R ${rule(chance)}`,
    chance.oneIn(3) && `#G ${chance.below(2 ** 40)}`,
    chance.oneIn(20) && "#FRAMES 2 0 1^0",
    leaf.join(""),
    ...nodes,
  ];
}

/** @type {Writer} */
function code(chance) {
  return [chance.pick(chance.oneIn(5) ? FOREIGN : APGCODES)];
}
