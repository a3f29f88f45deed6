// What the checker found, beside the boards as it read them.

import { paintLearnMarks } from "../../core/overlays/learn-marks.js";
import { element } from "../dom.js";
import { badgeKey } from "./commentary.js";

/** @import { Look, ReadBoard, Verdict } from "../../core/protocol.js" */

const PICTURE_PIXELS = 600;

/** @param {Verdict} verdict */
export function words({ summary, checked, diagnosis }) {
  return element(
    "div",
    {},
    element("h3", { className: checked.verdict }, summary),
    ...checked.notes.map((note) => element("p", {}, note)),
    element("p", {}, diagnosis),
    element("ul", {}, ...checked.mistakes.map((text) => element("li", {}, text))),
  );
}

/**
 * @param {Verdict} verdict
 * @param {Look} look
 */
export function pictures({ boards, checked }, look) {
  const keys = [
    ...(checked.missing > 0 ? [badgeKey("missed", "Missing")] : []),
    ...(checked.extra > 0 ? [badgeKey("wrong", "Too many")] : []),
  ];
  return element(
    "div",
    {},
    element("div", { className: "read-boards" }, ...boards.map((board) => figure(board, look))),
    element("div", { className: "lesson-keys" }, ...keys),
  );
}

/**
 * @param {ReadBoard} board
 * @param {Look} look
 */
function figure(board, look) {
  const legend = element(
    "span",
    { className: "help" },
    board.legend && `Read with ${board.legend}.`,
  );
  const caption = element("figcaption", {}, board.caption, legend);
  return element("figure", {}, picture(board, look), caption);
}

/**
 * @param {ReadBoard} board
 * @param {Look} look
 */
export function picture({ caption, cells, columns, rows }, look) {
  const size = Math.ceil(PICTURE_PIXELS / Math.max(columns, rows));
  const canvas = element("canvas", {
    width: columns * size,
    height: rows * size,
    role: "img",
    ariaLabel: caption,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(x: number, y: number) => void} */
  const fill = (x, y) => context.fillRect(x * size, y * size, 0.95 * size, 0.95 * size);
  context.fillStyle = look.background;
  for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) fill(x, y);
  context.fillStyle = look.swatches[1].color;
  for (const { at, is_alive } of cells) if (is_alive) fill(at.x, at.y);
  const marks = cells.flatMap(({ at, is_alive, fault }) => {
    const bounds = { x: at.x * size, y: at.y * size, width: size, height: size };
    return fault ? { bounds, kind: fault, text: "", is_alive } : [];
  });
  paintLearnMarks(context, marks, look);
  return canvas;
}
