// Picture files of a player's board. The engine forks the run, and the usual painter paints it.

import { nextTask } from "../shim/next-task.js";
import { Painter } from "../shim/painter.js";
import { offscreenContext } from "../shim/sprites.js";
import { paintBufferAt } from "../shim/wasm.js";
import { OVERLAYS } from "./overlays/index.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Look, PixelRect } from "./protocol.js" */
/** @import { LegacyPlayer as Player } from "./legacy-player.js" */
/** @import { Context } from "../shim/sprites.js" */
/**
 * @typedef {object} Order
 * @property {number} side the longer one, in pixels
 * @property {number} generations
 * @property {AbortSignal} signal
 * @property {(share: number) => void} onProgress
 */

/** @type {Record<string, (player: Player, order: Order) => Promise<Blob>>} */
export const PICTURE_MAKERS = {
  png: ({ universe, look }, { side }) => pngOf(universe, look, side),

  async svg({ universe, isDark }, { side }) {
    return new Blob([universe.ask({ svg: { side, is_dark: isDark } })], { type: "image/svg+xml" });
  },

  async gif({ universe, look, isDark }, { side, generations, signal, onProgress }) {
    const picture = universe.derive({ picture: side });
    try {
      picture.send({ task: { record: { generations, is_dark: isDark } } });
      const paint = picturePainter(picture, look, offscreenContext(1, 1));
      for (let done = 0; done < generations; done++) {
        onProgress(done / generations);
        picture.send({ task: { add_frame: pixelsOf(paint()) } });
        do {
          await nextTask();
          signal.throwIfAborted();
          picture.send({ task: "work" });
        } while (picture.ask("progress"));
      }
      return new Blob([picture.ask("gif")], { type: "image/gif" });
    } finally {
      picture.free();
    }
  },
};

/**
 * @param {Universe} universe
 * @param {Look} look
 * @param {number} side
 */
export async function pngOf(universe, look, side) {
  const picture = universe.derive({ picture: side });
  try {
    return picturePainter(picture, look, offscreenContext(1, 1))().canvas.convertToBlob({
      type: "image/png",
    });
  } finally {
    picture.free();
  }
}

/**
 * A function that paints the picture's present generation on a canvas, which is given its size.
 * @template {Context} Surface
 * @param {Universe} picture
 * @param {Look} look
 * @param {Surface} context
 */
export function picturePainter(picture, look, context) {
  const { width, height } = /** @type {PixelRect} */ (picture.ask("frame").picture);
  Object.assign(context.canvas, { width, height });
  const painter = new Painter(context, look, OVERLAYS);
  return () => {
    const frame = picture.ask("frame");
    painter.paint(frame, paintBufferAt(picture.cells(), frame));
    return context;
  };
}

/** @param {OffscreenCanvasRenderingContext2D} context */
function pixelsOf(context) {
  const { width, height } = context.canvas;
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
