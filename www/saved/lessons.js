// The user's own lessons, which are kept among My boards.

import { catalogue } from "../core/engine.js";
import { request } from "../core/lesson-requests.js";
import { allBoards } from "./boards.js";
import { database, deleteUnusedStates, newKey, nextTimestamp, transact } from "./database.js";
import { requestPersistence } from "./persistence.js";
import { keysStartingWith, readStored, removeStored, writeStored } from "./storage.js";

/** @import { Lesson } from "../core/protocol.js" */
/** @import { BoardRecord } from "./database.js" */
/**
 * @typedef {object} Draft
 * @property {Lesson} lesson
 * @property {string} [state] the stored state that it came from
 * @property {string} [waitingKey] where it was read from, if it was waiting in localStorage
 */

/** What a lesson has in place of a world. */
export const LESSON = "lesson";
const UNSAVED = "unsaved-lesson:";

/** Newest first. */
export async function allLessons() {
  await takeInStrayLessons();
  return [...waitingLessons(), ...(await allBoards()).filter(({ world }) => world === LESSON)];
}

/**
 * Those that are only in localStorage, for want of room in the database. Each has its key there as
 * its state.
 * @returns {BoardRecord[]}
 */
export function waitingLessons() {
  return keysStartingWith(UNSAVED).flatMap((key) => {
    try {
      const { id, title: name } = JSON.parse(readStored(key) ?? "").lesson;
      return {
        id,
        name,
        world: LESSON,
        savedAt: nextTimestamp(),
        state: key,
        writer: key,
        isWaiting: true,
      };
    } catch {
      return [];
    }
  });
}

/**
 * My boards may have renamed it, or made it as a copy.
 * @param {BoardRecord} board
 * @returns {Promise<Draft>}
 */
export async function loadLesson({ id, name, state, isWaiting }) {
  const waiting = isWaiting && readStored(state);
  if (waiting) return { ...JSON.parse(waiting), waitingKey: state };
  const bytes = await (await database()).get("states", state);
  const lesson = bytes && (await request({ read: bytes }));
  if (!lesson) throw new Error("That lesson has been deleted, or changed in another tab.");
  return { lesson: { ...lesson, id, title: name.slice(0, catalogue.longest_title) }, state };
}

/**
 * Returns a function that stores the lesson as it then is, one write after another.
 * @param {Draft} draft
 * @param {(error: Error | undefined, isCopy: boolean) => void} onStored
 */
export function lessonKeeper(draft, onStored) {
  let [isDue, isBusy, isCopy] = [false, false, false];
  const writer = UNSAVED + newKey();
  // A page that is closing cannot wait for the database.
  const leaveBehind = () => {
    if (writeStored(writer, JSON.stringify(draft)) && draft.waitingKey)
      removeStored(draft.waitingKey);
  };
  return async () => {
    isDue = true;
    if (isBusy) return;
    addEventListener("pagehide", leaveBehind);
    for (isBusy = true; isDue; ) {
      isDue = false;
      try {
        const { id, state } = await storeLesson(draft, writer);
        if (!isDue) removeStored(writer);
        if (draft.waitingKey) removeStored(draft.waitingKey);
        requestPersistence();
        isCopy ||= Boolean(draft.state) && id !== draft.lesson.id;
        [draft.lesson.id, draft.state] = [id, state];
        onStored(undefined, isCopy);
      } catch (error) {
        leaveBehind();
        onStored(/** @type {Error} */ (error), isCopy);
      }
    }
    isBusy = false;
    removeEventListener("pagehide", leaveBehind);
  };
}

/** @type {Promise<unknown> | undefined} */
let takenIn;

/** Stores what was left in localStorage. What cannot be stored stays where it is. */
export function takeInStrayLessons() {
  takenIn ??= Promise.allSettled(
    keysStartingWith(UNSAVED).map(async (writer) => {
      await storeLesson(JSON.parse(readStored(writer) ?? ""), writer);
      removeStored(writer);
    }),
  ).finally(() => {
    takenIn = undefined;
  });
  return takenIn;
}

/**
 * One that another tab has changed in the meantime is left alone, and this becomes a new one.
 * @param {Draft} draft
 * @param {string} writer knows its own last write, which a closing page may not have heard of
 * @returns {Promise<{ id: string, state: string }>}
 */
async function storeLesson({ lesson, state: known }, writer) {
  const [bytes, state] = [new TextEncoder().encode(await request({ file: lesson })), newKey()];
  return transact(async (transaction) => {
    const boards = transaction.objectStore("boards");
    const old = (await boards.index("writer").get(writer)) ?? (await boards.get(lesson.id));
    const isForked = old && old.writer !== writer && old.state !== known;
    const id = isForked ? newKey() : (old?.id ?? lesson.id);
    await transaction.objectStore("states").put(bytes, state);
    await boards.put({
      id,
      name: lesson.title,
      world: LESSON,
      savedAt: nextTimestamp(),
      state,
      writer,
    });
    await deleteUnusedStates(transaction, [old?.state]);
    return { id, state };
  });
}
