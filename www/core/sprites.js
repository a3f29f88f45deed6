// Cell shapes, drawn once for each size and then stamped.

/** @import { Swatch } from "./protocol.js" */

/** @import { Context } from "./painter.js" */

/** The side of the box in which the engine describes shapes. They may reach a little past it. */
export const SHAPE_BOX = 20;

/**
 * @param {number} width
 * @param {number} height
 */
export function offscreen(width, height) {
  const canvas = new OffscreenCanvas(width, height);
  return /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Shapes are drawn at this many offsets within a pixel, as stamping between pixels would blur. */
const PHASES = 4;

export class Sprites {
  #swatches;
  #size = 0;
  /** @type {OffscreenCanvas[]} */
  #drawn = [];

  /** @param {Swatch[]} swatches */
  constructor(swatches) {
    this.#swatches = swatches;
  }

  /**
   * @param {Context} context
   * @param {number} byte
   * @param {number} size the cell's width
   * @param {number} x the left of the cell's box
   * @param {number} y its top
   */
  stamp(context, byte, size, x, y) {
    if (size !== this.#size) {
      this.#size = size;
      this.#drawn = [];
    }
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [across, down] = [Math.floor((x - left) * PHASES), Math.floor((y - top) * PHASES)];
    const key = (byte * PHASES + across) * PHASES + down;
    const margin = Math.ceil(size / 5);
    this.#drawn[key] ??= this.#draw(this.#swatches[byte], margin, across / PHASES, down / PHASES);
    context.drawImage(this.#drawn[key], left - margin, top - margin);
  }

  /**
   * @param {Swatch} swatch
   * @param {number} margin
   * @param {number} dx
   * @param {number} dy
   */
  #draw({ color, shape }, margin, dx, dy) {
    const side = Math.ceil(this.#size) + 2 * margin + 1;
    const context = offscreen(side, side);
    context.translate(margin + dx, margin + dy);
    context.scale(this.#size / SHAPE_BOX, this.#size / SHAPE_BOX);
    context.fillStyle = color;
    context.fill(new Path2D(shape), "evenodd");
    return context.canvas;
  }
}
