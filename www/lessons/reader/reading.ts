// One visit to a lesson: which page is open, and the saving of what the student does on its board.

import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Player } from "../../core/player.js";
import type { ProgressStore } from "../../saved/progress-store.js";
import { ProgressTracker } from "../../saved/progress-tracker.js";
import type { Lesson, LessonProgress, Origin, StudentMoves } from "../../shim/protocol.js";
import { NO_PAGES } from "../wording.js";

const NO_MOVES: StudentMoves = { cells: [], zones: [], settings: [], guesses: [] };
const PAST_THE_START = "Only the first generation counts here. Press Reset to go back to it.";

/** A student's work, as a teacher looks at it. */
export interface Review {
  progress: LessonProgress;
  /** What marking said, by the id of each page. */
  remarks: Map<number, string>;
}

interface ReadingOptions {
  /** The id of the page to begin with, in place of the one that the student left off at. */
  firstPage?: number;
  review?: Review;
}

interface OpenPage {
  index: number;
  /** The page's board, with the student's moves. */
  origin: Origin;
  hasTask: boolean;
}

export class Reading {
  readonly lesson: Lesson;
  readonly review: Review | undefined;
  readonly tracker: ProgressTracker;
  readonly openPage: Signal<OpenPage>;
  /** A sentence above the page's text, or an empty string. */
  readonly remark = signal("");

  constructor(lesson: Lesson, store: ProgressStore, { firstPage, review }: ReadingOptions = {}) {
    if (lesson.pages.length === 0) throw new Error(NO_PAGES);
    this.lesson = lesson;
    this.review = review;
    this.tracker = new ProgressTracker(lesson, store, review?.progress);
    const firstId = firstPage ?? this.tracker.state.value.progress.page;
    const firstIndex = lesson.pages.findIndex(({ id }) => id === firstId);
    this.openPage = signal(this.#open(Math.max(0, firstIndex)));
  }

  turnTo(index: number): void {
    this.openPage.value = this.#open(index);
  }

  /** Saves each change to the student's answer on the open page, for as long as its player lasts. */
  saveAnswersOf({ view }: Player): void {
    if (this.review) return;
    const { index, hasTask } = this.openPage.value;
    const page = this.lesson.pages[index].id;
    const isSolved = computed(() => view.status.is_solved);
    let isFirstRun = true;
    effect(() => {
      const [moves, is_solved] = [view.moves, isSolved.value];
      this.remark.value = hasTask && !moves ? PAST_THE_START : "";
      // Merely opening a page must not replace an answer that is stored.
      if (moves && (is_solved || !isFirstRun))
        untracked(() => this.tracker.update({ answer: { page, moves, is_solved } }));
      isFirstRun = false;
    });
  }

  #open(index: number): OpenPage {
    const { id, scene } = this.lesson.pages[index];
    this.remark.value = this.review?.remarks.get(id) ?? "";
    this.tracker.update({ fields: { page: id } });
    const { progress, summary } = this.tracker.state.value;
    const answer = progress.work.find(({ page }) => page === id);
    const is_marked = Boolean(answer && (this.review || answer.is_solved) && !answer.is_dropped);
    const origin = { lesson_page: { scene, moves: answer?.moves ?? NO_MOVES, is_marked } };
    return { index, origin, hasTask: summary.pages[index] !== null };
  }
}
