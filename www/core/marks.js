// What is drawn over the cells.

import { outlineOf } from "./outlines.js";

/** @import { Frame, Look, PixelRect, NoteBox } from "./protocol.js" */
/** @import { Context } from "./sprites.js" */

/** The longer side, in pixels, of the smallest picture in which zones have their names. */
const LABELS_FROM = 400;

/**
 * @param {Context} context
 * @param {Frame} frame
 * @param {Look} look
 */
export function paintMarks(context, frame, look) {
  const { board, disc, cursor, outline, fence } = frame;
  context.lineWidth = 1;
  context.strokeStyle = "#8895a566";
  if (board && !look.is_boundless) context.stroke(outlineOf(frame, board, 0.5));
  if (disc) paintRim(context, disc, look);
  if (fence) paintFence(context, outlineOf(frame, fence), look);
  for (const plaque of frame.note_boxes) paintPlaque(context, plaque, look);
  if (outline) paintOutline(context, outlineOf(frame, outline.bounds), outline, look);
  if (cursor) {
    context.lineWidth = 2 * devicePixelRatio;
    context.strokeStyle = look.ink;
    context.strokeRect(cursor.x - 1, cursor.y - 1, cursor.width + 2, cursor.height + 2);
  }
}

/**
 * @param {Context} context
 * @param {Frame} frame
 * @param {Look} look
 */
export function paintZones(context, { zones, board, picture }, look) {
  const { width, height } = context.canvas;
  const isThumbnail = picture && Math.max(width, height) < LABELS_FROM;
  const unit = isThumbnail ? 1 : Math.max(devicePixelRatio, Math.min(width, height) / 600);
  for (const { kind, bounds, has_handles } of zones) {
    const radius = bounds.width / 2;
    const [x, y] = [bounds.x + radius, bounds.y + bounds.height / 2];
    context.strokeStyle = kind.color;
    context.lineWidth = 2.5 * unit;
    context.setLineDash(kind.is_dashed ? [9 * unit, 5 * unit] : []);
    paintDisc(context, x, y, radius, `${kind.color}26`);
    context.setLineDash([]);
    if (has_handles) {
      for (const dx of [-radius, 0, radius])
        paintDisc(context, x + dx, y, 5 * unit, look.background);
    }
  }
  for (const { kind, bounds } of isThumbnail ? [] : zones) {
    const x = bounds.x + bounds.width / 2;
    context.strokeStyle = kind.color;
    context.font = `600 ${11 * unit}px Inter, system-ui, sans-serif`;
    const [width, height] = [context.measureText(kind.label).width + 12 * unit, 17 * unit];
    const top = Math.max(
      bounds.y + (bounds.height - bounds.width) / 2 - height - 2 * unit,
      board?.y ?? 0,
    );
    context.beginPath();
    context.roundRect(x - width / 2, top, width, height, height / 2);
    context.fillStyle = look.background;
    context.fill();
    context.lineWidth = unit;
    context.stroke();
    context.fillStyle = look.ink;
    context.fillText(kind.label, x - width / 2 + 6 * unit, top + 12.5 * unit);
  }
}

/**
 * The selection or the stamp. Its dashes have two colours, so that they show on any cells.
 * @param {Context} context
 * @param {Path2D} frame
 * @param {NonNullable<Frame["outline"]>} outline
 * @param {Look} look
 */
function paintOutline(context, frame, { bounds, preview }, look) {
  if (bounds.width === 0 || bounds.height === 0) return;
  context.save();
  context.fillStyle = preview.length > 0 ? `${look.background}aa` : `${look.ink}26`;
  context.fill(frame);
  context.fillStyle = `${look.ink}cc`;
  for (const { x, y, width, height } of preview) {
    context.fillRect(x, y, Math.ceil(width), Math.ceil(height));
  }
  context.lineWidth = 2 * devicePixelRatio;
  context.strokeStyle = look.background;
  context.stroke(frame);
  context.setLineDash([6 * devicePixelRatio, 4 * devicePixelRatio]);
  context.strokeStyle = look.ink;
  context.stroke(frame);
  context.restore();
}

/**
 * @param {Context} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} fill
 */
function paintDisc(context, x, y, radius, fill) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
  context.stroke();
}

/**
 * @param {Context} context
 * @param {PixelRect} disc
 * @param {Look} look
 */
function paintRim(context, { x, y, width, height }, { ink }) {
  context.lineWidth = devicePixelRatio;
  context.strokeStyle = `${ink}80`;
  paintDisc(context, x + width / 2, y + height / 2, height / 2 - context.lineWidth, `${ink}0a`);
}

/**
 * @param {Context} context
 * @param {Path2D} path
 * @param {Look} look
 */
function paintFence(context, path, { ink }) {
  context.fillStyle = "#facc1514";
  context.fill(path);
  context.lineWidth = 2 * devicePixelRatio;
  context.strokeStyle = ink;
  context.setLineDash([6 * devicePixelRatio, 4 * devicePixelRatio]);
  context.stroke(path);
  context.setLineDash([]);
}

/**
 * @param {Context} context
 * @param {NoteBox} plaque
 * @param {Look} look
 */
function paintPlaque(context, { bounds: { x, y, width, height }, font_size, lines }, look) {
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, 0.4 * font_size);
  Object.assign(context, {
    fillStyle: look.background,
    strokeStyle: look.ink,
    lineWidth: 0.06 * font_size,
  });
  context.fill();
  context.stroke();
  Object.assign(context, {
    fillStyle: look.ink,
    font: `${font_size}px sans-serif`,
    textAlign: "center",
  });
  for (const [text, baseline] of lines)
    context.fillText(text, x + width / 2, baseline, width - font_size / 2);
  context.restore();
}
