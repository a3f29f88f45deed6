// A student's work on a lesson, and where it is kept between visits.

import { request, requestAtOnce } from "../core/lesson-requests.js";
import { requestPersistence } from "./persistence.js";
import { readStored, writeStored } from "./storage.js";

/** @import { LessonProgress, Lesson, ProgressSummary, PageAnswer } from "../core/protocol.js" */
/**
 * @typedef {object} Locker
 * @property {string} [student] their name, if it knows that
 * @property {string} [warning] if it is not the place that they would expect
 * @property {string} [backup] a copy that may have the answers for which it had no room
 * @property {number} [reportedPercent] the score that a course platform holds
 * @property {() => string} read
 * @property {() => string} [readOtherTab] what another tab has stored since the last write
 * @property {(text: string, homework: LessonProgress) => boolean} write says whether that worked
 */

/** Every lesson shares the browser's few megabytes. */
const ROOM = 200_000;

/**
 * @param {Pick<Lesson, "id">} lesson
 * @returns {Locker}
 */
export function browserLocker({ id }) {
  const key = `lesson:${id}`;
  return {
    read: () => readStored(key) ?? "",
    write(text, homework) {
      if (homework.work.length > 0) requestPersistence();
      return writeStored(key, text);
    },
  };
}

/**
 * For work that is only being looked at.
 * @returns {Locker}
 */
export function noLocker() {
  return { read: () => "", write: () => true };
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
   * @param {LessonProgress} [homework] in place of what the locker has
   */
  constructor(lesson, locker, homework) {
    this.#lesson = lesson;
    this.#locker = locker;
    this.#stored = locker.read();
    this.homework = homework ?? this.#resume(this.#stored);
    /** @type {ProgressSummary} */
    this.standing = this.keep({});
  }

  /**
   * @param {Partial<LessonProgress>} changes
   * @param {PageAnswer | null} work
   */
  keep(changes, work = null, handsIn = false) {
    const [lesson, locker] = [this.#lesson, this.#locker];
    const [latest, other] = [locker.read(), locker.readOtherTab?.()];
    // Another tab has gone on with it.
    if (latest !== this.#stored) this.homework = this.#resume(latest);
    if (other)
      this.homework = requestAtOnce({ merge: { lesson, progress: this.homework, stored: other } });
    const homework = { ...this.homework, ...changes };
    homework.student ||= changes.student ?? locker.student ?? "";
    const kept = requestAtOnce({
      save: { lesson, progress: homework, work, hands_in: handsIn, max_chars: ROOM },
    });
    [this.homework, this.standing] = [kept.progress, kept.summary];
    this.isSafe = locker.write(kept.stored, kept.progress);
    this.#stored = locker.read();
    return this.standing;
  }

  /** Tells a course platform that the student has finished. */
  handIn() {
    this.keep({}, null, true);
  }

  /** The score that a course platform holds, if the lesson reports to one. */
  get reportedPercent() {
    return this.#locker.reportedPercent;
  }

  /**
   * Replays the answers that have no tick, and ticks those that marking would count.
   * @param {AbortSignal} signal
   */
  async recheck(signal) {
    const { homework } = this;
    for (const work of await request(
      { recheck: { lesson: this.#lesson, progress: homework } },
      signal,
    )) {
      // The student may have erased it in the meantime.
      if (this.homework.work.some(({ page }) => page === work.page)) this.keep({}, work);
    }
  }

  /** @param {string} stored */
  #resume(stored) {
    const backup = this.#locker.backup ?? "";
    return requestAtOnce({ resume: { lesson: this.#lesson, stored, backup } });
  }
}
