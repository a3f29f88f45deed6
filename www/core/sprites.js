// Cell shapes, drawn once for each size and then stamped.

/** @import { Swatch } from "../../dist/lifetank.js" */

/** The side of the box in which the engine describes shapes. */
export const SHAPE_BOX = 20;

/**
 * @param {number} width
 * @param {number} height
 */
export function offscreen(width, height) {
  const canvas = new OffscreenCanvas(width, height);
  return /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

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
   * @param {number} byte
   * @param {number} size in whole pixels
   */
  get(byte, size) {
    if (size !== this.#size) {
      this.#size = size;
      this.#drawn = [];
    }
    this.#drawn[byte] ??= this.#draw(this.#swatches[byte]);
    return this.#drawn[byte];
  }

  /** @param {Swatch} swatch */
  #draw({ color, shape }) {
    const context = offscreen(this.#size, this.#size);
    context.scale(this.#size / SHAPE_BOX, this.#size / SHAPE_BOX);
    context.fillStyle = color;
    context.fill(new Path2D(shape), "evenodd");
    return context.canvas;
  }
}
