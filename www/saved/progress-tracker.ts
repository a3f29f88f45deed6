// A student's progress in one lesson, which is stored at every change.

import { type Signal, signal } from "@preact/signals";
import { request, requestAtOnce } from "../core/lesson-requests.js";
import type { Lesson, LessonProgress, PageAnswer, ProgressSummary } from "../shim/protocol.js";
import type { ProgressStore } from "./progress-store.js";

/** Every lesson shares the browser's few megabytes. */
const MAX_STORED_CHARS = 200_000;
const UNSAVED = "Your progress is not being saved here. Hand in before you close the page.";

export interface ProgressState {
  progress: LessonProgress;
  summary: ProgressSummary;
  /** What the student should know about the saving of their work, or an empty string. */
  warning: string;
  /** The score that a course platform holds, if the lesson reports to one. */
  reportedPercent: number | undefined;
}

interface ProgressChange {
  fields?: Partial<LessonProgress>;
  answer?: PageAnswer;
  /** Tells a course platform that the student has finished. */
  handsIn?: boolean;
}

export class ProgressTracker {
  readonly state: Signal<ProgressState>;
  #lesson: Lesson;
  #store: ProgressStore;
  /** The store's text as this page last saw it. */
  #lastStored: string;

  /** A given `progress` takes the place of what the store has. */
  constructor(lesson: Lesson, store: ProgressStore, progress?: LessonProgress) {
    this.#lesson = lesson;
    this.#store = store;
    this.#lastStored = store.read();
    this.state = signal(this.#save(progress ?? this.#resume(this.#lastStored), {}));
  }

  update(change: ProgressChange): void {
    this.state.value = this.#save(this.state.peek().progress, change);
  }

  /** Replays the answers that do not count as solved, and ticks those that marking would count. */
  async recheck(signal: AbortSignal): Promise<void> {
    const recheck = { lesson: this.#lesson, progress: this.state.peek().progress };
    try {
      for (const answer of await request({ recheck }, signal)) {
        const isErased = !this.state.peek().progress.work.some(({ page }) => page === answer.page);
        if (!isErased) this.update({ answer });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #save(
    before: LessonProgress,
    { fields, answer, handsIn = false }: ProgressChange,
  ): ProgressState {
    const store = this.#store;
    const changed = { ...this.#withOtherTabs(before), ...fields };
    changed.student ||= fields?.student ?? store.student ?? "";
    const { progress, summary, stored } = requestAtOnce({
      save: {
        lesson: this.#lesson,
        progress: changed,
        work: answer ?? null,
        hands_in: handsIn,
        max_chars: MAX_STORED_CHARS,
      },
    });
    const warning = store.write(stored, progress) ? (store.warning ?? "") : UNSAVED;
    this.#lastStored = store.read();
    return { progress, summary, warning, reportedPercent: store.reportedPercent };
  }

  /** Takes in what other tabs have stored since the last save. */
  #withOtherTabs(own: LessonProgress): LessonProgress {
    const [latest, other] = [this.#store.read(), this.#store.readOtherTab?.()];
    const progress = latest === this.#lastStored ? own : this.#resume(latest);
    if (!other) return progress;
    return requestAtOnce({ merge: { lesson: this.#lesson, progress, stored: other } });
  }

  #resume(stored: string): LessonProgress {
    const backup = this.#store.backup ?? "";
    return requestAtOnce({ resume: { lesson: this.#lesson, stored, backup } });
  }
}
