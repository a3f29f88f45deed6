// Stores a lesson as it is edited, one write after another.

import { signal } from "@preact/signals";
import type { Lesson } from "../shim/protocol.js";
import { newKey } from "./database.js";
import { type LessonDraft, PENDING_PREFIX, storeLesson } from "./lessons.js";
import { requestPersistence } from "./persistence.js";
import { removeStored, writeStored } from "./storage.js";

export class LessonSaver {
  /** Why the latest write failed, if it did. */
  readonly error = signal<Error | undefined>();
  /** Whether the lesson has become a copy, because another tab changed the original. */
  readonly isCopy = signal(false);
  #draft: LessonDraft;
  #writer = PENDING_PREFIX + newKey();
  #hasChanges = false;
  #isWriting = false;

  constructor(draft: LessonDraft) {
    this.#draft = { ...draft };
  }

  /** The lesson with all changes so far, under the id that it is stored by. */
  get lesson(): Lesson {
    return this.#draft.lesson;
  }

  async save(changes: Partial<Lesson>): Promise<void> {
    this.#draft.lesson = { ...this.lesson, ...changes };
    this.#hasChanges = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    // A page that is closing cannot wait for the database.
    addEventListener("pagehide", this.#leavePending);
    while (this.#hasChanges) await this.#write();
    removeEventListener("pagehide", this.#leavePending);
    this.#isWriting = false;
  }

  async #write(): Promise<void> {
    const draft = this.#draft;
    this.#hasChanges = false;
    try {
      const { id, state } = await storeLesson(draft, this.#writer);
      if (!this.#hasChanges) removeStored(this.#writer);
      if (draft.waitingKey) removeStored(draft.waitingKey);
      requestPersistence();
      if (draft.state && id !== draft.lesson.id) this.isCopy.value = true;
      [draft.lesson, draft.state] = [{ ...draft.lesson, id }, state];
      this.error.value = undefined;
    } catch (error) {
      this.#leavePending();
      this.error.value = error as Error;
    }
  }

  #leavePending = (): void => {
    const { waitingKey } = this.#draft;
    if (writeStored(this.#writer, JSON.stringify(this.#draft)) && waitingKey)
      removeStored(waitingKey);
  };
}
