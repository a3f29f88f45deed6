// The shape on the screen of a rectangle of cells, which leans on a slanted hexagonal board.

import type { Frame, PixelRect } from "./protocol.js";

/** How far to the left a slanted edge runs for each pixel down. */
const LEAN = Math.tan(Math.PI / 6);

export function outlineOf(frame: Frame, { x, y, width, height }: PixelRect, margin = 0): Path2D {
  const cellWidth = frame.cells.width / Math.max(frame.columns, 1);
  // A slanted rectangle is given by its first row, whose middle lies a little way down the edge.
  const [lean, shift, padding] = frame.is_slanted
    ? [LEAN, cellWidth / 4, margin + cellWidth / 6]
    : [0, 0, margin];
  const [rectangle, outline] = [new Path2D(), new Path2D()];
  rectangle.rect(-padding, -padding, width + 2 * padding, height + 2 * padding);
  outline.addPath(rectangle, { c: -lean, e: x + shift, f: y });
  return outline;
}
