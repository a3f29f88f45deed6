// Where a student's progress in a lesson is kept between visits.

import type { LessonProgress } from "../shim/protocol.js";
import { requestPersistence } from "./persistence.js";
import { readStored, writeStored } from "./storage.js";

export interface ProgressStore {
  /** The student's name, if the store knows it. */
  student?: string;
  /** Shown to the student if their work does not go where they would expect. */
  warning?: string;
  /** A copy that may have the answers for which the store had no room. */
  backup?: string;
  /** The score that a course platform holds. */
  reportedPercent?: number;
  read(): string;
  /** What another tab has stored since the last write. */
  readOtherTab?(): string;
  /** Stores `text`, the packed form of `progress`, and returns whether that worked. */
  write(text: string, progress: LessonProgress): boolean;
}

/** A lesson's id follows this in the key of its progress. */
export const PROGRESS_PREFIX = "lesson:";

export function browserStore(lessonId: string): ProgressStore {
  const key = PROGRESS_PREFIX + lessonId;
  return {
    read: () => readStored(key) ?? "",
    write(text, progress) {
      if (progress.work.length > 0) requestPersistence();
      return writeStored(key, text);
    },
  };
}

/** Keeps nothing, for a lesson that is only being previewed. */
export const NO_STORE: ProgressStore = { read: () => "", write: () => true };
