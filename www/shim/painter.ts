// Paints a frame's palette bytes onto a canvas.

import { outlineOf } from "./outlines.js";
import type { Frame, Look } from "./protocol.js";
import { type Context, offscreenContext, Sprites } from "./sprites.js";

/** What a page draws over the cells. */
export interface Overlays {
  /** Clipped to the board's outline. */
  paintOnBoard(context: Context, frame: Frame, look: Look): void;
  paintOnTop(context: Context, frame: Frame, look: Look): void;
}

/** The smallest cells, in pixels, that get grid lines and shapes. */
const MIN_CELL_FOR_GRID = 6;
const MIN_CELL_FOR_SHAPES = 10;
/** Without grid lines the shapes are the picture, so smaller cells get them too. */
const MIN_CELL_FOR_GRIDLESS_SHAPES = 3;
/** Stamping more shapes than this would drop frames. */
const MAX_SHAPES = 40_000;
const MAX_SHAPES_AT_SPEED = 4000;

export class Painter {
  readonly look: Look;
  #context: Context;
  #overlays: Overlays | undefined;
  #sprites: Sprites;
  /** Each palette byte's colour, as the four bytes of an ImageData pixel. */
  #palette = new Uint32Array(256);
  #raster = offscreenContext(1, 1);
  #image = new ImageData(1, 1);

  constructor(context: Context, look: Look, overlays?: Overlays) {
    this.look = look;
    this.#context = context;
    this.#overlays = overlays;
    this.#sprites = new Sprites(look);
    const channels = new DataView(this.#palette.buffer);
    look.swatches.forEach(({ color }, byte) => {
      channels.setUint32(4 * byte, Number.parseInt(`${color.slice(1)}ff`, 16));
    });
  }

  paint(frame: Frame, cells: Uint8Array): void {
    const [context, look] = [this.#context, this.look];
    const { width, height } = context.canvas;
    const board = look.is_frameless ? null : frame.board;
    const outline = board && outlineOf(frame, board);
    context.clearRect(0, 0, width, height);
    context.fillStyle = look.background;
    if (outline) context.fill(outline);
    else context.fillRect(0, 0, width, height);
    if (cells.length > 0) {
      context.save();
      if (outline) context.clip(outline);
      this.#paintCells(frame, cells);
      this.#overlays?.paintOnBoard(context, frame, look);
      context.restore();
    }
    Object.assign(context, { lineWidth: 1, strokeStyle: "#8895a566" });
    if (board) context.stroke(outlineOf(frame, board, 0.5));
    this.#overlays?.paintOnTop(context, frame, look);
  }

  #paintCells(frame: Frame, cells: Uint8Array): void {
    const size = frame.cells.width / frame.columns;
    const hasShapes = this.#canShowShapes(frame, size);
    if (!hasShapes) this.#paintSquares(frame, cells);
    if (size >= MIN_CELL_FOR_GRID && !frame.is_slanted) this.#paintGrid(frame, size);
    if (hasShapes) this.#paintShapes(frame, cells, size);
  }

  #canShowShapes({ columns, rows, is_fast }: Frame, size: number): boolean {
    const isOnScreen = this.#context.canvas instanceof HTMLCanvasElement;
    if (isOnScreen && columns * rows > (is_fast ? MAX_SHAPES_AT_SPEED : MAX_SHAPES)) return false;
    return size >= (this.look.grid ? MIN_CELL_FOR_SHAPES : MIN_CELL_FOR_GRIDLESS_SHAPES);
  }

  /** Writes one pixel for each cell, and has the canvas scale that up. */
  #paintSquares(frame: Frame, cells: Uint8Array): void {
    const { columns, rows, stagger, cells: area } = frame;
    if (this.#image.width !== columns || this.#image.height !== rows) {
      this.#image = new ImageData(columns, rows);
      this.#raster = offscreenContext(columns, rows);
    }
    const [pixels, palette] = [new Uint32Array(this.#image.data.buffer), this.#palette];
    for (let index = 0; index < cells.length; index++) pixels[index] = palette[cells[index]];
    this.#raster.putImageData(this.#image, 0, 0);

    const [context, raster] = [this.#context, this.#raster.canvas];
    context.imageSmoothingEnabled = stagger !== 0;
    if (stagger === 0) {
      context.drawImage(raster, area.x, area.y, area.width, area.height);
      return;
    }
    const [size, height] = [area.width / columns, area.height / rows];
    for (let row = 0; row < rows; row++) {
      const [x, y] = [area.x + indentOf(frame, row) * size, Math.floor(area.y + row * height)];
      context.drawImage(raster, 0, row, columns, 1, x, y, area.width, Math.ceil(height));
    }
  }

  #paintShapes(frame: Frame, cells: Uint8Array, size: number): void {
    const { columns, rows, cells: area } = frame;
    const rowHeight = area.height / rows;
    const showsEmptyCells = Boolean(this.look.emojis[0] || this.look.swatches[0].shape);
    for (let row = 0, index = 0; row < rows; row++) {
      const left = area.x + indentOf(frame, row) * size;
      const top = area.y + (row + 0.5) * rowHeight - size / 2;
      for (let column = 0; column < columns; column++, index++) {
        if (showsEmptyCells || cells[index] !== 0)
          this.#sprites.stamp(this.#context, cells[index], size, left + column * size, top);
      }
    }
  }

  #paintGrid({ columns, rows, cells: { x, y, width, height } }: Frame, size: number): void {
    if (!this.look.grid) return;
    const context = this.#context;
    const thickness = size < 48 ? 1 : 2;
    context.fillStyle = this.look.grid;
    for (let column = 1; column < columns; column++)
      context.fillRect(x + column * size - 1, y, thickness, height);
    for (let row = 1; row < rows; row++) context.fillRect(x, y + row * size - 1, width, thickness);
  }
}

/** How far right of the first row a row begins, in cells. */
function indentOf({ stagger, is_slanted }: Frame, row: number): number {
  return stagger * (is_slanted ? row : row % 2);
}
