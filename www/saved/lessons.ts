// The user's own lessons, which are kept among My boards. One that the database could not take is
// "pending": it stays in localStorage until it can be stored.

import { catalogue } from "../core/engine.js";
import { request } from "../core/lesson-requests.js";
import type { Lesson } from "../shim/protocol.js";
import { allBoards } from "./boards.js";
import {
  type BoardRecord,
  database,
  deleteUnusedStates,
  newKey,
  nextTimestamp,
  transact,
} from "./database.js";
import { keysStartingWith, readStored, removeStored } from "./storage.js";

/** A lesson that is being edited. A pending lesson is stored as this, in JSON. */
export interface LessonDraft {
  lesson: Lesson;
  /** The key of the stored state that the lesson was read from. */
  state?: string;
  /** The key in localStorage that the lesson was read from, if it was pending. */
  waitingKey?: string;
}

/** What a lesson's record has in place of a world's name. */
export const LESSON = "lesson";
export const PENDING_PREFIX = "unsaved-lesson:";

/** The user's lessons, newest first. */
export async function allLessons(): Promise<BoardRecord[]> {
  await storePendingLessons();
  return [...pendingLessons(), ...(await allBoards()).filter(({ world }) => world === LESSON)];
}

/** The `state` of each of these records is its key in localStorage. */
export function pendingLessons(): BoardRecord[] {
  return keysStartingWith(PENDING_PREFIX).flatMap((key) => {
    try {
      const { id, title: name } = JSON.parse(readStored(key) ?? "").lesson;
      const savedAt = nextTimestamp();
      return { id, name, world: LESSON, savedAt, state: key, writer: key, isWaiting: true };
    } catch {
      return [];
    }
  });
}

export async function loadLesson({
  id,
  name,
  state,
  isWaiting,
}: BoardRecord): Promise<LessonDraft> {
  const pending = isWaiting && readStored(state);
  if (pending) return { ...JSON.parse(pending), waitingKey: state };
  const bytes = await (await database()).get("states", state);
  const lesson = bytes && (await request({ read: bytes }));
  if (!lesson) throw new Error("That lesson has been deleted, or changed in another tab.");
  // My boards may have renamed the lesson, or made this record as a copy.
  return { lesson: { ...lesson, id, title: name.slice(0, catalogue.max_title_chars) }, state };
}

let storingPending: Promise<unknown> | undefined;

/** Moves the pending lessons to the database. One that cannot be stored stays pending. */
export function storePendingLessons(): Promise<unknown> {
  storingPending ??= Promise.allSettled(
    keysStartingWith(PENDING_PREFIX).map(async (writer) => {
      await storeLesson(JSON.parse(readStored(writer) ?? ""), writer);
      removeStored(writer);
    }),
  ).finally(() => {
    storingPending = undefined;
  });
  return storingPending;
}

/**
 * If another tab has changed the lesson in the meantime, that is left alone and this gets a new id.
 * `writer` finds an editor's own last write, which a closing page may not have heard of.
 */
export async function storeLesson(
  { lesson, state: knownState }: LessonDraft,
  writer: string,
): Promise<{ id: string; state: string }> {
  const [bytes, state] = [new TextEncoder().encode(await request({ file: lesson })), newKey()];
  return transact(async (transaction) => {
    const boards = transaction.objectStore("boards");
    const old = (await boards.index("writer").get(writer)) ?? (await boards.get(lesson.id));
    const isForked = old && old.writer !== writer && old.state !== knownState;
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
