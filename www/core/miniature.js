// Small pictures of boards, on canvases of the page.

import { nextTask } from "../shim/next-task.js";
import { Universe } from "./engine.js";
import { inBackground } from "./job.js";
import { picturePainter } from "./pictures.js";

/**
 * A picture of the link's board at a generation, which the caller must free.
 * @param {string} link
 * @param {number} generation
 * @param {number} side the longer one, in pixels
 */
export function miniatureOf(link, generation, side) {
  return inBackground(async () => {
    const universe = Universe.from_link(`seed=1&${link}`);
    try {
      while (universe.generation() < generation) {
        await nextTask();
        universe.send({ step: generation - Number(universe.generation()) });
      }
      return universe.derive({ picture: side });
    } finally {
      universe.free();
    }
  });
}

/**
 * A function that shows the picture's present generation on the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Universe} picture
 * @param {boolean} isDark
 */
export function canvasPainter(canvas, picture, isDark) {
  const look = picture.ask({ look: { is_dark: isDark } });
  canvas.style.background = look.background;
  return picturePainter(
    picture,
    look,
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")),
  );
}
