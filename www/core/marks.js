// What is drawn over the cells.

/** @import { Frame, Look } from "../../dist/lifetank.js" */
/** @import { Context } from "./painter.js" */

/**
 * @param {Context} context
 * @param {Frame} frame
 * @param {Look} look
 */
export function paintMarks(context, { board, cursor }, look) {
  context.lineWidth = 1;
  context.strokeStyle = "#8895a566";
  if (board && !look.is_boundless)
    context.strokeRect(board.x - 0.5, board.y - 0.5, board.width + 1, board.height + 1);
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
export function paintZones(context, { zones, board }, look) {
  const unit = Math.max(
    devicePixelRatio,
    Math.min(context.canvas.width, context.canvas.height) / 600,
  );
  for (const { kind, bounds, has_handles } of zones) {
    const radius = bounds.width / 2;
    const [x, y] = [bounds.x + radius, bounds.y + radius];
    context.strokeStyle = kind.color;
    context.lineWidth = 2.5 * unit;
    context.setLineDash(kind.is_dashed ? [9 * unit, 5 * unit] : []);
    paintDisc(context, x, y, radius, `${kind.color}26`);
    context.setLineDash([]);
    if (has_handles) {
      for (const dx of [-radius, 0, radius])
        paintDisc(context, x + dx, y, 5 * unit, look.background);
    }

    context.font = `600 ${11 * unit}px Inter, system-ui, sans-serif`;
    const [width, height] = [context.measureText(kind.label).width + 12 * unit, 17 * unit];
    const top = Math.max(bounds.y - height - 2 * unit, board?.y ?? 0);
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
