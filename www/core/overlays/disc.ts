import type { Context } from "../../shim/sprites.js";

/** Fills a disc, and outlines it in the context's present stroke style. */
export function paintDisc(
  context: Context,
  x: number,
  y: number,
  radius: number,
  fill: string,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
  context.stroke();
}
