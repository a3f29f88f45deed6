// Paints a frame of palette bytes onto a canvas.

import { paintAnnotations, paintNumbers } from "./annotations.js";
import { paintMarks, paintZones } from "./marks.js";
import { outlineOf } from "./outlines.js";
import { offscreen, Sprites } from "./sprites.js";

/** @import { Frame, Look } from "./protocol.js" */
/** @import { Context } from "./sprites.js" */

/** Cell sizes, in pixels, from which grid lines and shapes are worth drawing. */
const GRID_FROM = 6;
const SHAPES_FROM = 10;
const ORNAMENTS_FROM = 3;
/** Stamping more shapes than this would drop frames. */
const MOST_SHAPES = 40_000;
const MOST_HURRIED_SHAPES = 4000;

export class Painter {
  #context;
  #look;
  #sprites;
  /** Each byte's colour as it lies in an ImageData. */
  #pixels = new Uint32Array(256);
  #raster = offscreen(1, 1);
  #image = new ImageData(1, 1);

  /**
   * @param {Context} context
   * @param {Look} look
   */
  constructor(context, look) {
    this.#context = context;
    this.#look = look;
    this.#sprites = new Sprites(look);
    const channels = new DataView(this.#pixels.buffer);
    look.swatches.forEach(({ color }, byte) => {
      channels.setUint32(4 * byte, Number.parseInt(`${color.slice(1)}ff`, 16));
    });
  }

  /**
   * @param {Frame} frame
   * @param {Uint8Array} cells
   * @param {boolean} isHurried
   */
  paint(frame, cells, isHurried = false) {
    const context = this.#context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const board = frame.board && !this.#look.is_boundless && outlineOf(frame, frame.board);
    context.fillStyle = this.#look.background;
    if (board) context.fill(board);
    else context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    if (cells.length > 0) {
      const size = frame.cells.width / frame.columns;
      const hasShapes =
        this.#canShowShapes(frame, size) && !(isHurried && cells.length > MOST_HURRIED_SHAPES);
      context.save();
      if (board) context.clip(board);
      if (!hasShapes) this.#paintSquares(frame, cells);
      if (size >= GRID_FROM && !frame.is_slanted) this.#paintGrid(frame, size);
      if (hasShapes) this.#paintShapes(frame, cells, size);
      paintZones(context, frame, this.#look);
      context.restore();
    }
    paintAnnotations(context, frame.marks, this.#look);
    paintMarks(context, frame, this.#look);
    paintNumbers(context, frame.axis_labels, this.#look);
  }

  /**
   * @param {Frame} frame
   * @param {number} size
   */
  #canShowShapes({ columns, rows }, size) {
    // Without grid lines the shapes are the picture, and are worth more effort.
    const isOrnament = !this.#look.grid;
    const isOnScreen = this.#context.canvas instanceof HTMLCanvasElement;
    if (isOnScreen && columns * rows > MOST_SHAPES) return false;
    return size >= (isOrnament ? ORNAMENTS_FROM : SHAPES_FROM);
  }

  /**
   * @param {Frame} frame
   * @param {Uint8Array} cells
   */
  #paintSquares(frame, cells) {
    const { columns, rows, stagger, cells: place } = frame;
    if (this.#image.width !== columns || this.#image.height !== rows) {
      this.#image = new ImageData(columns, rows);
      this.#raster = offscreen(columns, rows);
    }
    const image = new Uint32Array(this.#image.data.buffer);
    const pixels = this.#pixels;
    for (let index = 0; index < cells.length; index++) image[index] = pixels[cells[index]];
    this.#raster.putImageData(this.#image, 0, 0);

    const [context, raster] = [this.#context, this.#raster.canvas];
    context.imageSmoothingEnabled = stagger !== 0;
    if (stagger === 0)
      return context.drawImage(raster, place.x, place.y, place.width, place.height);
    const [size, height] = [place.width / columns, place.height / rows];
    for (let row = 0; row < rows; row++) {
      const [x, y] = [place.x + indentOf(frame, row) * size, place.y + row * height];
      context.drawImage(
        raster,
        0,
        row,
        columns,
        1,
        x,
        Math.floor(y),
        place.width,
        Math.ceil(height),
      );
    }
  }

  /**
   * @param {Frame} frame
   * @param {Uint8Array} cells
   * @param {number} size
   */
  #paintShapes(frame, cells, size) {
    const { columns, rows, cells: place } = frame;
    const rowHeight = place.height / rows;
    const unstamped = this.#look.emojis[0] || this.#look.swatches[0].shape ? -1 : 0;
    for (let row = 0, index = 0; row < rows; row++) {
      const left = place.x + indentOf(frame, row) * size;
      const top = place.y + (row + 0.5) * rowHeight - size / 2;
      for (let column = 0; column < columns; column++, index++) {
        if (cells[index] !== unstamped)
          this.#sprites.stamp(this.#context, cells[index], size, left + column * size, top);
      }
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} size
   */
  #paintGrid({ columns, rows, cells: { x, y, width, height } }, size) {
    if (!this.#look.grid) return;
    const context = this.#context;
    const thickness = size < 48 ? 1 : 2;
    context.fillStyle = this.#look.grid;
    for (let column = 1; column < columns; column++) {
      context.fillRect(x + column * size - 1, y, thickness, height);
    }
    for (let row = 1; row < rows; row++) context.fillRect(x, y + row * size - 1, width, thickness);
  }
}

/**
 * How many cells to the right of the first row another one begins.
 * @param {Frame} frame
 * @param {number} row
 */
function indentOf({ stagger, is_slanted }, row) {
  return stagger * (is_slanted ? row : row % 2);
}
