// A small picture of the board of a link, made by running it.

import { Universe } from "./engine.js";
import { nextTask } from "./job.js";
import { easel } from "./pictures.js";

/** One is made at a time, so that the page has its turns in between. */
let turn = Promise.resolve();

/**
 * A picture of the link's board at a generation, which the caller must free.
 * @param {string} link
 * @param {number} generation
 * @param {number} side the longer one, in pixels
 * @returns {Promise<Universe>}
 */
export function miniatureOf(link, generation, side) {
  const made = turn.then(async () => {
    await nextTask();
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
  turn = made.then(ignore, ignore);
  return made;
}

/**
 * A function that shows the picture's present generation on the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Universe} picture
 * @param {boolean} isDark
 */
export function projector(canvas, picture, isDark) {
  const look = picture.ask({ look: { is_dark: isDark } });
  const paint = easel(picture, look);
  canvas.style.background = look.background;
  return () => {
    const image = paint().canvas;
    Object.assign(canvas, { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
  };
}

function ignore() {}
