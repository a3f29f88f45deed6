// Writes boards in time slices, and stores them in order: in the database, or else in localStorage.

import { signal } from "@preact/signals";
import { type Universe, Writing } from "../core/engine.js";
import { nextTask } from "../shim/next-task.js";
import type { BoardSave, StoredBoardRef } from "../shim/protocol.js";
import { storeBoard } from "./boards.js";
import {
  addPendingSave,
  deletePendingSave,
  deleteSavesSupersededBy,
  storePendingSaves,
} from "./pending-saves.js";
import { requestPersistence } from "./persistence.js";

interface SaveJob {
  save: BoardSave;
  onStored(ref: StoredBoardRef): void;
  /** Freed once the job has been run. */
  writing?: Writing;
  bytes?: Uint8Array;
}

/** The one key for failures of boards that are not the user's own, as only the latest matters. */
const NOT_OWN = "";
/** Changes that come within this time of the first share one flush. */
const FLUSH_DELAY_MS = 300;
/** How long a page that is closing may be held up. */
const CLOSING_MS = 150;

export class SaveQueue {
  /** Why some work is not in the database. */
  readonly error = signal<Error | undefined>();
  /** The queued jobs, by writer. */
  #jobs = new Map<string, SaveJob>();
  #runningJob: SaveJob | undefined;
  /** Why each writer's latest work is stored nowhere. */
  #failures = new Map<string, Error>();
  /** Why some of the user's work is only in localStorage. */
  #pendingError: Error | undefined;
  #lastFlush = Promise.resolve(true);
  #flushTimer = 0;

  /** Queues the universe as it is now, in place of any queued save of the same board. */
  add(save: BoardSave, universe: Universe, onStored: SaveJob["onStored"]): void {
    try {
      const writing = new Writing(universe, "storage");
      this.#jobs.get(save.writer)?.writing?.free();
      // Deleting the old job puts the new one at the end of the queue.
      this.#jobs.delete(save.writer);
      this.#jobs.set(save.writer, { save, onStored, writing });
      this.#flushTimer ||= setTimeout(() => this.flush(), FLUSH_DELAY_MS);
    } catch (error) {
      this.#recordOutcome(save, error as Error);
    }
  }

  /** Runs the jobs queued so far, and resolves with whether all work is stored. */
  flush(): Promise<boolean> {
    clearTimeout(this.#flushTimer);
    this.#flushTimer = 0;
    this.#lastFlush = this.#lastFlush.then(async () => {
      this.#pendingError = await storePendingSaves().catch((error) => error);
      for (const writer of [...this.#jobs.keys()]) await this.#runJob(writer);
      this.#publishError();
      return this.#failures.size === 0;
    });
    return this.#lastFlush;
  }

  /** Copies the queue to localStorage at once. Returns whether the page could close without loss. */
  copyToLocalStorage(): boolean {
    const deadline = performance.now() + CLOSING_MS;
    const jobs = [this.#runningJob ?? [], ...this.#jobs.values()].flat();
    const failed = jobs.filter((job) => !addPendingBefore(deadline, job));
    // Where storage is denied, merely looking at a board is no reason to hold the user back.
    return !failed.some(({ save, bytes }) => save.isOwn || !bytes) && this.#failures.size === 0;
  }

  async #runJob(writer: string): Promise<void> {
    const job = this.#jobs.get(writer);
    if (!job) return;
    this.#jobs.delete(writer);
    this.#runningJob = job;
    try {
      while (!writeSlice(job)) await nextTask();
      job.onStored(await storeBoard(job.save, job.bytes));
      deletePendingSave(job.save.state);
      deleteSavesSupersededBy(job.save);
      this.#recordOutcome(job.save, undefined);
      if (job.save.isOwn) requestPersistence();
    } catch (error) {
      this.#keepOutsideDatabase(job, error as Error);
    } finally {
      job.writing?.free();
      job.writing = undefined;
      this.#runningJob = undefined;
    }
  }

  /**
   * Keeps the user's own work in localStorage, or else in the queue. The next flush tries the
   * database again, as there may be room by then.
   */
  #keepOutsideDatabase(job: SaveJob, error: Error): void {
    const { save, bytes } = job;
    const isKept = bytes !== undefined && save.isOwn;
    if (isKept && addPendingSave(save, bytes)) {
      this.#pendingError = error;
      job.onStored({ state: save.state, savedAt: save.savedAt });
      this.#recordOutcome(save, undefined);
    } else {
      if (isKept && !this.#jobs.has(save.writer)) this.#jobs.set(save.writer, job);
      this.#recordOutcome(save, error);
    }
  }

  #recordOutcome({ writer, isOwn }: BoardSave, error: Error | undefined): void {
    // Someone who only looks at boards need not hear that storage is denied.
    if (error instanceof DOMException && !isOwn) return;
    const key = isOwn ? writer : NOT_OWN;
    this.#failures.delete(key);
    this.#failures.delete(NOT_OWN);
    if (error) this.#failures.set(key, error);
    this.#publishError();
  }

  #publishError(): void {
    this.error.value = [...this.#failures.values()].at(-1) ?? this.#pendingError;
  }
}

/** Works for one time slice, and returns whether the job has its bytes. */
function writeSlice(job: SaveJob): job is SaveJob & { bytes: Uint8Array } {
  job.bytes ??= job.writing?.work();
  return job.bytes !== undefined;
}

/** Returns whether the job was written in time, and localStorage had room for it. */
function addPendingBefore(deadline: number, job: SaveJob): boolean {
  try {
    while (!writeSlice(job)) if (performance.now() >= deadline) return false;
    return addPendingSave(job.save, job.bytes);
  } catch {
    return false;
  }
}
