// The pictures of My boards and of lessons' pages. Making them only when they are seen keeps saving quick.

import { Opening } from "../core/engine.js";
import { inBackground, runJob } from "../core/job.js";
import { pngOf } from "../core/pictures.js";
import type { Origin, Page } from "../shim/protocol.js";
import { changeBoard } from "./boards.js";
import type { BoardRecord } from "./database.js";
import { LESSON, loadLesson } from "./lessons.js";
import { storedOrigin } from "./lookup.js";

const PICTURE_PIXELS = 480;

/** Boards may be large, so they are opened one at a time. */
let lastPicture: Promise<unknown> = Promise.resolve();

/** Paints the stored picture at once, and then a new one if that is missing or out of date. */
export async function paintBoard(
  canvas: HTMLCanvasElement,
  board: BoardRecord,
  isDark: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { id, state, picture } = board;
  if (picture) await paint(canvas, picture.png);
  if (picture?.state === state && picture.isDark === isDark) return;
  const making = lastPicture.then(async () => {
    signal.throwIfAborted();
    return pictureOf(await originOf(board), isDark, signal);
  });
  lastPicture = making.catch(() => {});
  const png = await making;
  await paint(canvas, png);
  await changeBoard(id, { picture: { state, isDark, png } });
}

export function paintPage(canvas: HTMLCanvasElement, page: Page, isDark: boolean): void {
  inBackground(async () => {
    if (canvas.isConnected) await paint(canvas, await pictureOf(authorOrigin(page), isDark));
  }).catch(() => {});
}

/** A lesson's page as its author sees it, with no student's moves. */
export function authorOrigin({ scene }: Page): Origin {
  return { lesson_page: { scene, moves: null, is_marked: false } };
}

async function originOf(board: BoardRecord): Promise<Origin> {
  if (board.world !== LESSON) return storedOrigin(board.state);
  return authorOrigin((await loadLesson(board)).lesson.pages[0]);
}

async function pictureOf(
  origin: Origin,
  isDark: boolean,
  signal?: AbortSignal,
): Promise<ArrayBuffer> {
  const universe = await runJob(new Opening(origin), { signal });
  try {
    const look = universe.ask({ look: { is_dark: isDark } });
    return (await pngOf(universe, look, PICTURE_PIXELS)).arrayBuffer();
  } finally {
    universe.free();
  }
}

async function paint(canvas: HTMLCanvasElement, png: ArrayBuffer): Promise<void> {
  const bitmap = await createImageBitmap(new Blob([png]));
  [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
}
