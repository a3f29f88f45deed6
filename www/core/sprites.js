// Cell shapes, drawn once for each size and then stamped.

/** @import { Look } from "./protocol.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

/**
 * The side of the box in which the engine describes shapes. They may reach a little past it.
 * It is `CELL` in `src/view/picture/svg.rs`.
 */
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
/** In a cell of fewer pixels, a colour says more than an emoji. */
const EMOJI_FROM = 16;

export class Sprites {
  #look;
  #size = 0;
  /** @type {OffscreenCanvas[]} */
  #drawn = [];

  /** @param {Look} look */
  constructor(look) {
    this.#look = look;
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
    this.#drawn[key] ??= this.#draw(byte, margin, across / PHASES, down / PHASES);
    context.drawImage(this.#drawn[key], left - margin, top - margin);
  }

  /**
   * @param {number} byte
   * @param {number} margin
   * @param {number} dx
   * @param {number} dy
   */
  #draw(byte, margin, dx, dy) {
    const { color, shape } = this.#look.swatches[byte];
    const emoji = this.#size >= EMOJI_FROM && this.#look.emojis[byte];
    const side = Math.ceil(this.#size) + 2 * margin + 1;
    const context = offscreen(side, side);
    context.translate(margin + dx, margin + dy);
    context.scale(this.#size / SHAPE_BOX, this.#size / SHAPE_BOX);
    context.fillStyle = color;
    // An emoji has the same opacity, size and place in `svg.rs`.
    context.globalAlpha = emoji ? 0.45 : 1;
    const path = new Path2D(shape);
    context.fill(path, "evenodd");
    // An empty cell has a shape only where that is the grid.
    const outline = byte === 0 ? this.#look.grid : this.#look.is_seamless && color;
    if (outline) {
      Object.assign(context, { strokeStyle: outline, lineWidth: SHAPE_BOX / this.#size });
      context.stroke(path);
    }
    if (emoji) {
      Object.assign(context, { globalAlpha: 1, font: "15px sans-serif", textAlign: "center" });
      context.fillStyle = this.#look.ink;
      context.fillText(emoji, SHAPE_BOX / 2, 15.5);
    }
    return context.canvas;
  }
}
