// Writes all saved work as one file, and adds such a file to what is saved.

import { request } from "../core/lesson-requests.js";
import { newKey, transact } from "./database.js";
import { LESSON, loadLesson } from "./lessons.js";
import { listBoards, stateBytes } from "./lookup.js";
import { requestPersistence } from "./persistence.js";
import { keysStartingWith, readStored, writeStored } from "./storage.js";

/** @import { Backup, SavedBoard } from "../core/protocol.js" */

const PROGRESS = "lesson:";

/** @returns {Promise<Backup>} */
export async function allSavedWork() {
  const boards = [];
  for (const board of await listBoards()) {
    const { id, name, world, savedAt, state, isWaiting } = board;
    const text =
      isWaiting && world === LESSON
        ? await request({ file: (await loadLesson(board)).lesson })
        : new TextDecoder().decode(await stateBytes(state));
    boards.push({ id, name, world, saved_at: savedAt, text });
  }
  const progress = keysStartingWith(PROGRESS).map((key) => ({
    lesson: key.slice(PROGRESS.length),
    text: readStored(key) ?? "",
  }));
  return { boards, progress: progress.filter(({ text }) => text) };
}

/** @param {Uint8Array} file */
export async function restore(file) {
  const restoration = await request({ restore: { file, present: await allSavedWork() } });
  const { boards, progress } = restoration.additions;
  await addBoards(boards);
  for (const { lesson, text } of progress) {
    if (!writeStored(PROGRESS + lesson, text))
      throw new Error("its boards were added, but the browser’s storage refused its progress");
  }
  requestPersistence();
  return restoration;
}

/**
 * All of them are added, or none.
 * @param {SavedBoard[]} boards
 */
function addBoards(boards) {
  return transact(async (transaction) => {
    for (const { id, name, world, saved_at, text } of boards) {
      // A date from a clock that ran ahead would pass on to all later work.
      const [state, savedAt] = [newKey(), Math.min(saved_at, Date.now())];
      await transaction.objectStore("states").add(new TextEncoder().encode(text), state);
      await transaction.objectStore("boards").add({ id, name, world, savedAt, state, writer: "" });
    }
  });
}
