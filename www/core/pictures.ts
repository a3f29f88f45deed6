// Pictures of a board. Rust copies the run and frames it whole, and the usual painter paints it.

import { nextTask } from "../shim/next-task.js";
import { Painter } from "../shim/painter.js";
import type { Look, PixelRect } from "../shim/protocol.js";
import { type Context, offscreenContext } from "../shim/sprites.js";
import { paintBufferAt } from "../shim/wasm.js";
import type { Universe } from "./engine.js";
import { OVERLAYS } from "./overlays/index.js";
import type { Player } from "./player.js";

export type PictureFormat = "png" | "svg" | "gif";

interface PictureOptions {
  /** The longer side, in pixels. */
  side: number;
  /** The number of frames in a GIF. */
  generations: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

export async function pictureFile(
  player: Player,
  format: PictureFormat,
  options: PictureOptions,
): Promise<Blob> {
  const [{ universe, view }, { side }] = [player, options];
  if (format === "png") return pngOf(universe, view.look, side);
  if (format === "gif") return gifOf(player, options);
  const svg = universe.ask({ svg: { side, is_dark: view.preferences.is_dark } });
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function pngOf(universe: Universe, look: Look, side: number): Promise<Blob> {
  const picture = universe.derive({ picture: side });
  try {
    const context = offscreenContext(1, 1);
    picturePainter(picture, look, context)();
    return context.canvas.convertToBlob({ type: "image/png" });
  } finally {
    picture.free();
  }
}

/** Gives the canvas the picture's size. Returns a function that paints the present generation. */
export function picturePainter(picture: Universe, look: Look, context: Context): () => void {
  const { width, height } = picture.ask("frame").picture as PixelRect;
  Object.assign(context.canvas, { width, height });
  const painter = new Painter(context, look, OVERLAYS);
  return () => {
    const frame = picture.ask("frame");
    painter.paint(frame, paintBufferAt(picture.cells(), frame));
  };
}

async function gifOf({ universe, view }: Player, options: PictureOptions): Promise<Blob> {
  const { side, generations, signal, onProgress } = options;
  const picture = universe.derive({ picture: side });
  try {
    picture.send({ task: { record: { generations, is_dark: view.preferences.is_dark } } });
    const context = offscreenContext(1, 1);
    const paint = picturePainter(picture, view.look, context);
    for (let done = 0; done < generations; done++) {
      onProgress(done / generations);
      paint();
      picture.send({ task: { add_frame: pixelsOf(context) } });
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
}

function pixelsOf(context: Context): Uint8Array {
  const { width, height } = context.canvas;
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
