// Plays a small board on each canvas of the strip of things to see.

import { device } from "../../core/device.js";
import type { Universe } from "../../core/engine.js";
import { canvasPainter, miniatureOf } from "../../core/miniature.js";
import type { Player } from "../../core/player.js";
import { isAnyDialogOpen } from "../app/open-dialog.js";
import { SHOWPIECES, type Showpiece } from "./showpieces.js";

const FRAME_MS = 250;
const PICTURE_SIDE = 240;

/** Keeps the pictures moving whenever the strip is shown. Returns a function that stops that. */
export function animatePictures(strip: HTMLElement, { view }: Player): () => void {
  const canvases = strip.querySelectorAll("canvas");
  const pictures = SHOWPIECES.map((showpiece, index) => movingPicture(canvases[index], showpiece));
  let paintedDark: boolean | undefined;
  let isRunning = false;

  async function showNextFrame(): Promise<void> {
    const isDark = view.preferences.is_dark;
    // The pictures hold still while the user is watching something else.
    const holdsStill =
      device().prefers_reduced_motion || view.player.is_playing || isAnyDialogOpen();
    if (document.hidden || (holdsStill && isDark === paintedDark)) return;
    for (const advance of pictures) await advance(isDark);
    paintedDark = isDark;
  }

  // The strip has no size while it is hidden, whether by the user or for want of room.
  const observer = new ResizeObserver(async () => {
    if (isRunning) return;
    isRunning = true;
    while (strip.offsetWidth > 0) {
      await showNextFrame();
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
    isRunning = false;
  });
  observer.observe(strip);
  return () => observer.disconnect();
}

/** Returns a function that paints the next generation of the showpiece's loop. */
function movingPicture(
  canvas: HTMLCanvasElement,
  { picture, loop: [first, last] }: Showpiece,
): (isDark: boolean) => Promise<void> {
  let playing: { board: Universe; paint(): void; isDark: boolean } | undefined;
  return async (isDark) => {
    if (playing?.isDark === isDark && playing.board.generation() < last) {
      playing.board.step();
    } else {
      const board = await miniatureOf(picture, first, PICTURE_SIDE);
      playing?.board.free();
      playing = { board, paint: canvasPainter(canvas, board, isDark), isDark };
    }
    playing.paint();
  };
}
