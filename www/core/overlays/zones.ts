// Paints the zones, with their handles and their names.

import type { Frame, Look } from "../../shim/protocol.js";
import type { Context } from "../../shim/sprites.js";
import { paintDisc } from "./disc.js";

/** The longer side, in pixels, of the smallest picture in which zones have their names. */
const MIN_SIDE_FOR_NAMES = 400;

export function paintZones(context: Context, frame: Frame, look: Look): void {
  const { width, height } = context.canvas;
  const isThumbnail = frame.picture && Math.max(width, height) < MIN_SIDE_FOR_NAMES;
  const unit = isThumbnail ? 1 : Math.max(devicePixelRatio, Math.min(width, height) / 600);
  for (const { kind, bounds, has_handles } of frame.zones) {
    const radius = bounds.width / 2;
    const [x, y] = [bounds.x + radius, bounds.y + bounds.height / 2];
    context.strokeStyle = kind.color;
    context.lineWidth = 2.5 * unit;
    context.setLineDash(kind.is_dashed ? [9 * unit, 5 * unit] : []);
    paintDisc(context, x, y, radius, `${kind.color}26`);
    context.setLineDash([]);
    for (const dx of has_handles ? [-radius, 0, radius] : [])
      paintDisc(context, x + dx, y, 5 * unit, look.background);
  }
  if (!isThumbnail) paintNames(context, frame, look, unit);
}

function paintNames(context: Context, { zones, board }: Frame, look: Look, unit: number): void {
  for (const { kind, bounds } of zones) {
    context.strokeStyle = kind.color;
    context.font = `600 ${11 * unit}px Inter, system-ui, sans-serif`;
    const [width, height] = [context.measureText(kind.label).width + 12 * unit, 17 * unit];
    const left = bounds.x + (bounds.width - width) / 2;
    const rimTop = bounds.y + (bounds.height - bounds.width) / 2;
    const top = Math.max(rimTop - height - 2 * unit, board?.y ?? 0);
    context.beginPath();
    context.roundRect(left, top, width, height, height / 2);
    context.fillStyle = look.background;
    context.fill();
    context.lineWidth = unit;
    context.stroke();
    context.fillStyle = look.ink;
    context.fillText(kind.label, left + 6 * unit, top + 12.5 * unit);
  }
}
