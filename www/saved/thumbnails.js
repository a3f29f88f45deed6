// The pictures of My boards and of pages. They are made when they are first looked at, which keeps saving quick.

import { Opening } from "../core/engine.js";
import { inBackground, runJob } from "../core/job.js";
import { pngOf } from "../core/pictures.js";
import { changeBoard } from "./boards.js";
import { LESSON, loadLesson } from "./lessons.js";
import { keptAs } from "./lookup.js";

/** @import { Origin, Page } from "../core/protocol.js" */
/** @import { BoardRecord } from "./database.js" */

const PICTURE_PIXELS = 480;

/**
 * Shows the stored pictures at once, and then makes those that are missing or out of date.
 * @param {{ board: BoardRecord, canvas: HTMLCanvasElement }[]} cards
 * @param {boolean} isDark
 * @param {AbortSignal} signal
 */
export async function paintAll(cards, isDark, signal) {
  const outdated = cards.filter(
    ({ board: { picture, state } }) => picture?.state !== state || picture.isDark !== isDark,
  );
  for (const { board, canvas } of cards) if (board.picture) await paint(canvas, board.picture.png);
  for (const { board, canvas } of outdated) {
    // Opening the board tells the user why it has no picture.
    const png = await originOf(board)
      .then((origin) => pictureOf(origin, isDark, signal))
      .catch(() => undefined);
    if (!png) continue;
    await paint(canvas, png);
    changeBoard(board.id, () => ({ picture: { state: board.state, isDark, png } })).catch(() => {});
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Page} page
 * @param {boolean} isDark
 */
export function paintPage(canvas, page, isDark) {
  inBackground(async () => {
    if (canvas.isConnected) await paint(canvas, await pictureOf(authorOrigin(page), isDark));
  }).catch(() => {});
}

/** @type {(page: Page) => Origin} */
export const authorOrigin = ({ scene }) => ({
  lesson_page: { scene, moves: null, is_marked: false },
});

/** @param {BoardRecord} board */
async function originOf(board) {
  if (board.world !== LESSON) return keptAs(board.state);
  return authorOrigin((await loadLesson(board)).lesson.pages[0]);
}

/**
 * @param {Origin} origin
 * @param {boolean} isDark
 * @param {AbortSignal} [signal]
 */
async function pictureOf(origin, isDark, signal) {
  signal?.throwIfAborted();
  const universe = await runJob(new Opening(origin), { signal });
  try {
    const look = universe.ask({ look: { is_dark: isDark } });
    return (await pngOf(universe, look, PICTURE_PIXELS)).arrayBuffer();
  } finally {
    universe.free();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ArrayBuffer} png
 */
async function paint(canvas, png) {
  const bitmap = await createImageBitmap(new Blob([png]));
  [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
}
