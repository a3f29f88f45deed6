// Paints the learning tools' marks on the board: counts, badges, boxes, and the numbers of columns and rows.

import type { AxisLabel, Look, Mark, MarkKind } from "../../shim/protocol.js";
import type { Context } from "../../shim/sprites.js";

export const BADGES: Partial<Record<MarkKind, { label: string; color: string; sign: string }>> = {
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

export function paintLearnMarks(context: Context, marks: Mark[], look: Look): void {
  context.save();
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  for (const mark of marks) (mark.kind === "object" ? paintObject : paintCell)(context, mark, look);
  context.restore();
}

/** Each label has the board's colour behind it, as it may lie on cells or on the page. */
export function paintAxisLabels(context: Context, labels: AxisLabel[], look: Look): void {
  context.save();
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  for (const { bounds, text } of labels) {
    const { x, y, width, height } = bounds;
    context.beginPath();
    context.roundRect(x, y, width, height, height / 4);
    context.fillStyle = `${look.background}d0`;
    context.fill();
    paintText(context, text, x + width / 2, y + 0.55 * height, 0.7 * height, `${look.ink}c0`);
  }
  context.restore();
}

function paintCell(
  context: Context,
  { bounds: { x, y, width: size }, kind, text, is_alive }: Mark,
  look: Look,
): void {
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
    paintText(context, text, x + size / 2, y + 0.56 * size, 0.48 * size, color);
  }
  if (!badge) return;
  const [left, top] = [x + 0.8 * size, y + 0.2 * size];
  context.beginPath();
  context.arc(left, top, 0.2 * size, 0, 2 * Math.PI);
  context.fillStyle = badge.color;
  context.fill();
  paintText(context, badge.sign, left, top, 0.36 * size, "#fff");
}

function paintObject(
  context: Context,
  { bounds: { x, y, width, height }, text }: Mark,
  look: Look,
): void {
  const unit = devicePixelRatio;
  context.beginPath();
  context.roundRect(x - 3 * unit, y - 3 * unit, width + 6 * unit, height + 6 * unit, 4 * unit);
  Object.assign(context, { strokeStyle: HIGHLIGHT, lineWidth: 1.5 * unit });
  context.stroke();
  if (Math.max(width, height) >= 14 * unit)
    paintText(context, text, x + width / 2, y - 10 * unit, 11 * unit, look.ink);
}

function paintText(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  context.font = `700 ${size}px Inter, system-ui, sans-serif`;
  context.fillStyle = color;
  context.fillText(text, x, y);
}
