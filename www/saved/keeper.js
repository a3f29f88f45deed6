// Saves each state that it is handed, in slices and in order.

import { Writing } from "../core/engine.js";
import { nextTask } from "../shim/next-task.js";
import { store } from "./boards.js";
import { requestPersistence } from "./persistence.js";
import { forgetStray, leaveStray, takeInStrays } from "./strays.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Entry } from "./boards.js" */
/** @import { Place } from "./database.js" */
/**
 * @typedef {object} Parcel
 * @property {Entry} entry
 * @property {(place: Place) => void} onStored
 * @property {Writing} [writing] until it has given the bytes
 * @property {Uint8Array} [bytes]
 */

/** Stands for all the boards that are not the user's own, of which only the latest matters. */
const NOBODYS = "";
const SETTLING_MS = 300;
/** How long a page that is closing may be held up. */
const LAST_WORDS_MS = 150;

export class Keeper {
  /** @type {Map<string, Parcel>} by writer */
  #waiting = new Map();
  /** @type {Parcel | undefined} */
  #inHand;
  /** @type {Map<string, Error>} by writer, why their latest work is stored nowhere */
  #failed = new Map();
  /** @type {Error | undefined} why some of the user's work is only in localStorage */
  #strayError;
  #flushed = Promise.resolve(true);
  #timer = 0;
  #onOutcome;

  /** @param {(error: Error | undefined) => void} onOutcome told why work is unsaved, or that none is */
  constructor(onOutcome) {
    this.#onOutcome = onOutcome;
  }

  /**
   * Takes the universe's present state, in place of any that waits for the same board.
   * @param {Entry} entry
   * @param {Universe} universe
   * @param {Parcel["onStored"]} onStored
   */
  take(entry, universe, onStored) {
    try {
      const writing = new Writing(universe, "storage");
      this.#drop(this.#waiting.get(entry.writer));
      this.#waiting.set(entry.writer, { entry, onStored, writing });
      this.#timer ||= setTimeout(() => this.flush(), SETTLING_MS);
    } catch (error) {
      this.#note(entry, error);
    }
  }

  /** Resolves once all that was taken so far is stored or could not be, with whether it was. */
  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#flushed = this.#flushed.then(async () => {
      this.#strayError = await takeInStrays().catch((error) => error);
      for (const writer of [...this.#waiting.keys()]) await this.#store(writer);
      this.#report();
      return this.#failed.size === 0;
    });
    return this.#flushed;
  }

  /** For a page that may be about to close. Says whether nothing would be lost. */
  leaveBehind() {
    const deadline = performance.now() + LAST_WORDS_MS;
    const isLeft = (/** @type {Parcel} */ parcel) => {
      try {
        while (!write(parcel) && performance.now() < deadline);
      } catch {
        return false;
      }
      return parcel.bytes !== undefined && leaveStray(parcel.entry, parcel.bytes);
    };
    const parcels = [this.#inHand ?? [], ...this.#waiting.values()].flat();
    // Where storage is denied, merely looking at a board is no reason to hold the user back.
    const areLost = parcels.filter((it) => !isLeft(it) && (it.entry.isOwn || !it.bytes));
    return areLost.length === 0 && this.#failed.size === 0;
  }

  /** @param {string} writer */
  async #store(writer) {
    const parcel = this.#waiting.get(writer);
    if (!parcel) return;
    this.#waiting.delete(writer);
    this.#inHand = parcel;
    try {
      while (!write(parcel)) await nextTask();
      parcel.onStored(await store(parcel.entry, /** @type {Uint8Array} */ (parcel.bytes)));
      forgetStray(parcel.entry);
      this.#note(parcel.entry, undefined);
      if (parcel.entry.isOwn) requestPersistence();
    } catch (error) {
      this.#storeElsewhere(parcel, /** @type {Error} */ (error));
    } finally {
      parcel.writing?.free();
      parcel.writing = undefined;
      this.#inHand = undefined;
    }
  }

  /**
   * Keeps the user's own work in localStorage, or else in memory. The next flush tries the database
   * again, as there may be room by then.
   * @param {Parcel} parcel
   * @param {Error} error why the database did not take it
   */
  #storeElsewhere(parcel, error) {
    const { entry, bytes, onStored } = parcel;
    if (!bytes || !entry.isOwn) return this.#note(entry, error);
    if (leaveStray(entry, bytes)) {
      this.#strayError = error;
      onStored({ state: entry.state, savedAt: entry.savedAt });
      return this.#note(entry, undefined);
    }
    if (!this.#waiting.has(entry.writer)) this.#waiting.set(entry.writer, parcel);
    this.#note(entry, error);
  }

  /** @param {Parcel | undefined} parcel */
  #drop(parcel) {
    parcel?.writing?.free();
    if (parcel) this.#waiting.delete(parcel.entry.writer);
  }

  /**
   * @param {Entry} entry
   * @param {unknown} error
   */
  #note({ writer, isOwn }, error) {
    const isStorage = error instanceof DOMException;
    // Someone who only looks at boards need not hear that storage is denied.
    if (error && isStorage && !isOwn) return;
    const work = isOwn ? writer : NOBODYS;
    for (const saved of [work, NOBODYS]) this.#failed.delete(saved);
    if (error) this.#failed.set(work, /** @type {Error} */ (error));
    this.#report();
  }

  #report() {
    this.#onOutcome([...this.#failed.values()].at(-1) ?? this.#strayError);
  }
}

/**
 * Gives the parcel a slice of work, and says whether it now has its bytes.
 * @param {Parcel} parcel
 */
function write(parcel) {
  parcel.bytes ??= parcel.writing?.work();
  return parcel.bytes !== undefined;
}
