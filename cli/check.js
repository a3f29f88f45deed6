// `lifetank check`: judges what a Life program printed, and draws the cells that are wrong.

import { runTask, Universe } from "./engine.js";
import { readBytes } from "./source.js";
import { EXIT_WRONG_ANSWER, print, printable } from "./terminal.js";

/** @import { Answers, CheckedCell, Clarification, ReadBoard, Verdict } from "../www/shim/protocol.js" */

const FAULTS = [
  { fault: "missed", sign: "-", name: "Missing" },
  { fault: "wrong", sign: "+", name: "Too many" },
];
const MAX_CELLS_LISTED = 20;

/**
 * @param {string} startFile
 * @param {string} outputFile
 * @param {{ steps: number, rule: string, wrap?: true, json?: true } & Answers} options
 */
export async function check(startFile, outputFile, options) {
  const { steps, rule, wrap, json, alive, rows, columns } = options;
  if (startFile === "-" && outputFile === "-") {
    throw new Error("only one of the two files can be standard input");
  }
  const [start, output] = [await readBytes(startFile), await readBytes(outputFile)];
  const universe = new Universe();
  await runTask(universe, {
    check: {
      start,
      output,
      steps,
      rule,
      edges: wrap ? "wrap" : "walls",
      answers: { alive, rows, columns },
    },
  });
  const verdict = universe.ask("verdict");
  if (verdict.checked.verdict !== "right") process.exitCode = EXIT_WRONG_ANSWER;
  await print(`${json ? JSON.stringify(verdict.checked) : printable(describeVerdict(verdict))}\n`);
}

/** @param {Verdict} verdict */
function describeVerdict({
  summary,
  checked,
  boards,
  diagnosis,
  distinguishing_board,
  clarification,
}) {
  const paragraphs = [
    [summary, ...checked.notes],
    ...(clarification ? howToAnswer(clarification, boards) : boards.map(drawBoard)),
    [diagnosis, ...checked.mistakes.map((mistake) => `  ${mistake}`)],
    distinguishing_board ? [`${distinguishing_board.caption}:`, distinguishing_board.text] : [],
  ];
  const texts = paragraphs.map((lines) => lines.join("\n"));
  return texts.filter(Boolean).join("\n\n");
}

/**
 * @param {Clarification} clarification
 * @param {ReadBoard[]} boards
 */
function howToAnswer({ options }, boards) {
  if (options.length === 0) {
    return [...boards.map(drawBoard), ["Check again with --rows N --columns N."]];
  }
  return options.map(({ answers: { alive, rows, columns }, board }) => {
    const quoted = `'${alive?.replaceAll("'", String.raw`'\''`)}'`;
    const answer = alive ? `--alive ${quoted}` : `--rows ${rows} --columns ${columns}`;
    return [...drawBoard(board), `If so, check again with ${answer}.`];
  });
}

/** @param {ReadBoard} board */
function drawBoard({ caption, legend, corner, columns, rows, cells }) {
  const signs = Array.from({ length: rows }, () => Array(columns).fill("."));
  for (const { at, fault } of cells) {
    signs[at.y][at.x] = FAULTS.find((kind) => kind.fault === fault)?.sign ?? "#";
  }
  /** @param {CheckedCell} cell */
  const place = ({ at }) => `(${corner.y + at.y}, ${corner.x + at.x})`;
  const lists = FAULTS.flatMap(({ fault, sign, name }) => {
    const places = cells.filter((cell) => cell.fault === fault).map(place);
    if (places.length > MAX_CELLS_LISTED) places.splice(MAX_CELLS_LISTED, Infinity, "…");
    return places.length > 0
      ? `${name} (${sign}), as (row, column) from 0: ${places.join(" ")}`
      : [];
  });
  const heading = legend ? `${caption}, read with ${legend}:` : `${caption}:`;
  return [heading, ...signs.map((row) => `  ${row.join(" ")}`), ...lists];
}
