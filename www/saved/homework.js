// A student's work on a lesson, and where it is kept between visits.

import { requestAtOnce } from "../core/clerk.js";
import { recall, remember } from "./storage.js";

/** @import { Homework, Lesson, Standing, Work } from "../core/protocol.js" */
/**
 * @typedef {object} Locker
 * @property {number} room in characters
 * @property {string} [student] their name, if it knows that
 * @property {string} [warning] if it is not the place that they would expect
 * @property {() => string} read
 * @property {(text: string, standing: Standing) => boolean} write says whether that worked
 */

/** Every lesson shares the browser's few megabytes. */
const ROOM = 200_000;

/**
 * @param {Lesson} lesson
 * @returns {Locker}
 */
export function browserLocker({ id }) {
  const key = `lesson:${id}`;
  return { room: ROOM, read: () => recall(key) ?? "", write: (text) => remember(key, text) };
}

/**
 * For work that is only being looked at.
 * @returns {Locker}
 */
export function noLocker() {
  return { room: ROOM, read: () => "", write: () => true };
}

export class Workbook {
  #lesson;
  #locker;
  /** As this page last saw it. */
  #stored;
  isSafe = true;

  /**
   * @param {Lesson} lesson
   * @param {Locker} locker
   * @param {Homework} [homework] in place of what the locker has
   */
  constructor(lesson, locker, homework) {
    this.#lesson = lesson;
    this.#locker = locker;
    this.#stored = locker.read();
    this.homework = homework ?? requestAtOnce({ resume: { lesson, stored: this.#stored } });
    this.homework.student ||= locker.student ?? "";
    /** @type {Standing} */
    this.standing = this.keep({});
  }

  /**
   * @param {Partial<Homework>} changes
   * @param {Work | null} work
   */
  keep(changes, work = null) {
    const [lesson, latest] = [this.#lesson, this.#locker.read()];
    // Another tab has gone on with it.
    if (latest !== this.#stored)
      this.homework = requestAtOnce({ resume: { lesson, stored: latest } });
    const homework = { ...this.homework, ...changes };
    const kept = requestAtOnce({ keep: { lesson, homework, work, most: this.#locker.room } });
    [this.homework, this.standing] = [kept.homework, kept.standing];
    this.isSafe = this.#locker.write(kept.stored, kept.standing);
    this.#stored = this.#locker.read();
    return this.standing;
  }
}
