// The learning tools' marks on the board: counts, badges, boxes, and the numbers of columns and rows.

/** @import { AxisLabel, Look, Mark, MarkKind } from "./protocol.js" */
/** @import { Context } from "./sprites.js" */

/** @type {Partial<Record<MarkKind, { label: string, color: string, sign: string }>>} */
export const BADGES = {
  birth: { label: "Birth", color: "#15803d", sign: "+" },
  lonely: { label: "Loneliness", color: "#2563eb", sign: "−" },
  crowded: { label: "Crowding", color: "#dc2626", sign: "×" },
  death: { label: "Other death", color: "#9333ea", sign: "!" },
  guess: { label: "Your mark", color: "#9333ea", sign: "?" },
  right: { label: "Right", color: "#15803d", sign: "✓" },
  missed: { label: "Missed", color: "#b45309", sign: "!" },
  target: { label: "Its destination", color: "#15803d", sign: "→" },
  wrong: { label: "Wrong", color: "#dc2626", sign: "×" },
};

const HIGHLIGHT = "#f59e0b";

/**
 * @param {Context} context
 * @param {Mark[]} marks
 * @param {Look} look
 */
export function paintAnnotations(context, marks, look) {
  context.save();
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  for (const mark of marks) (mark.kind === "object" ? paintObject : paintCell)(context, mark, look);
  context.restore();
}

/**
 * Each has the board's colour behind it, as it may lie on cells or on the page.
 * @param {Context} context
 * @param {AxisLabel[]} numbers
 * @param {Look} look
 */
export function paintNumbers(context, numbers, look) {
  context.save();
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  for (const { bounds, text } of numbers) {
    const { x, y, width, height } = bounds;
    context.beginPath();
    context.roundRect(x, y, width, height, height / 4);
    context.fillStyle = `${look.background}d0`;
    context.fill();
    write(context, text, x + width / 2, y + 0.55 * height, 0.7 * height, `${look.ink}c0`);
  }
  context.restore();
}

/**
 * @param {Context} context
 * @param {Mark} mark
 * @param {Look} look
 */
function paintCell(context, { bounds: { x, y, width: size }, kind, text, is_alive }, look) {
  const badge = BADGES[kind];
  context.lineWidth = Math.max(1, size / 14);
  if (kind !== "count") {
    const inset = badge ? context.lineWidth : 0;
    context.beginPath();
    context.roundRect(
      x + inset,
      y + inset,
      size - 2 * inset,
      size - 2 * inset,
      badge ? size / 6 : 0,
    );
    context.strokeStyle = badge?.color ?? (kind === "pointed" ? look.ink : HIGHLIGHT);
    context.fillStyle = `${badge?.color ?? HIGHLIGHT}38`;
    if (kind !== "pointed" && !(badge && is_alive)) context.fill();
    context.stroke();
  }
  if (text) {
    const color = is_alive ? look.background : `${look.ink}${badge ? "" : "a0"}`;
    write(context, text, x + size / 2, y + 0.56 * size, 0.48 * size, color);
  }
  if (!badge) return;
  const [left, top] = [x + 0.8 * size, y + 0.2 * size];
  context.beginPath();
  context.arc(left, top, 0.2 * size, 0, 2 * Math.PI);
  context.fillStyle = badge.color;
  context.fill();
  write(context, badge.sign, left, top, 0.36 * size, "#fff");
}

/**
 * @param {Context} context
 * @param {Mark} mark
 * @param {Look} look
 */
function paintObject(context, { bounds: { x, y, width, height }, text }, look) {
  const unit = devicePixelRatio;
  context.beginPath();
  context.roundRect(x - 3 * unit, y - 3 * unit, width + 6 * unit, height + 6 * unit, 4 * unit);
  Object.assign(context, { strokeStyle: HIGHLIGHT, lineWidth: 1.5 * unit });
  context.stroke();
  if (Math.max(width, height) >= 14 * unit)
    write(context, text, x + width / 2, y - 10 * unit, 11 * unit, look.ink);
}

/**
 * @param {Context} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} color
 */
function write(context, text, x, y, size, color) {
  context.font = `700 ${size}px Inter, system-ui, sans-serif`;
  context.fillStyle = color;
  context.fillText(text, x, y);
}
