// A lesson that is being written: its pages, Undo, and the pages that were deleted.

import { type Signal, signal } from "@preact/signals";
import { LessonSaver } from "../../saved/lesson-saver.js";
import type { LessonDraft } from "../../saved/lessons.js";
import { type DeletedPage, loadForLesson, saveForLesson } from "../../saved/teacher-data.js";
import type { Lesson, Page } from "../../shim/protocol.js";

export type PageText = Pick<Page, "heading" | "text">;

/** A move, addition or deletion of a page, or a change of its board. */
interface Rearrangement {
  /** For screen readers. */
  announcement: string;
  /** The id of a page that should get the focus. */
  focusedPage?: number;
}

export class LessonEditor {
  readonly saver: LessonSaver;
  readonly title: Signal<string>;
  readonly pages: Signal<Page[]>;
  readonly lastRearrangement = signal<Rearrangement | undefined>();
  /** The pages as they were before each rearrangement. */
  readonly undoStack = signal<Page[][]>([]);
  /** Every page that was ever deleted, including those that have been brought back. */
  #everDeleted = signal<DeletedPage[]>([]);
  #storingDeleted = Promise.resolve();
  /** The latest text of each page that was typed in, by its id. Undo leaves typing alone. */
  #typed = new Map<number, PageText>();

  constructor(draft: LessonDraft) {
    this.saver = new LessonSaver(draft);
    this.title = signal(draft.lesson.title);
    this.pages = signal(draft.lesson.pages);
    this.#storeDeleted([]);
    if (!draft.state) this.saver.save({});
  }

  get lesson(): Lesson {
    return this.saver.lesson;
  }

  get deletedPages(): DeletedPage[] {
    return this.#everDeleted.value.filter(({ page }) => !this.#has(page));
  }

  setTitle(title: string): void {
    this.title.value = title;
    this.saver.save({ title });
  }

  setText(id: number, text: PageText): void {
    this.#typed.set(id, text);
    this.#setPages(this.#withChange(id, text));
  }

  /** Adds the page or, if one has its id, gives that one its board. */
  putPage(page: Page): void {
    const { id, scene } = page;
    if (this.#has(page))
      this.#rearrange(this.#withChange(id, { scene }), "The page has its new board.", id);
    else this.#rearrange([...this.pages.value, page], "The page was added.", id);
  }

  movePage(from: number, to: number): void {
    const pages = this.pages.value;
    if (pages[to])
      this.#rearrange(
        pages.toSpliced(from, 1).toSpliced(to, 0, pages[from]),
        `It is now page ${to + 1}.`,
      );
  }

  deletePage(index: number): void {
    this.#rearrange(
      this.pages.value.toSpliced(index, 1),
      "The page was deleted. Undo brings it back.",
    );
  }

  restorePage({ page, index }: DeletedPage): void {
    this.#rearrange(
      this.pages.value.toSpliced(index, 0, this.#asTyped(page)),
      "The page is back.",
      page.id,
    );
  }

  undo(): void {
    const earlier = this.undoStack.value.at(-1);
    if (!earlier) return;
    this.undoStack.value = this.undoStack.value.slice(0, -1);
    this.#setPages(earlier.map((page) => this.#asTyped(page)));
    this.lastRearrangement.value = { announcement: "Undone." };
  }

  #rearrange(pages: Page[], announcement: string, focusedPage?: number): void {
    this.undoStack.value = [...this.undoStack.value, this.pages.value];
    this.#setPages(pages);
    this.lastRearrangement.value = { announcement, focusedPage };
  }

  #setPages(pages: Page[]): void {
    const before = this.pages.value.map((page, index) => ({ page, index }));
    this.pages.value = pages;
    this.saver.save({ pages });
    const deleted = before.filter(({ page }) => !this.#has(page));
    if (deleted.length > 0) this.#storeDeleted(deleted);
  }

  /** Adds to the stored list of deleted pages, and shows it. Each call waits for the one before. */
  #storeDeleted(deleted: DeletedPage[]): void {
    this.#storingDeleted = this.#storingDeleted.then(async () => {
      const stored = (await loadForLesson("deletedPages", this.lesson.id)) ?? [];
      const others = stored.filter(({ page }) => deleted.every((it) => it.page.id !== page.id));
      const all = [...deleted, ...others];
      if (deleted.length > 0) await saveForLesson("deletedPages", this.lesson.id, all);
      this.#everDeleted.value = all;
    });
  }

  #has({ id }: Page): boolean {
    return this.pages.value.some((page) => page.id === id);
  }

  #withChange(id: number, change: Partial<Page>): Page[] {
    return this.pages.value.map((page) => (page.id === id ? { ...page, ...change } : page));
  }

  #asTyped(page: Page): Page {
    return { ...page, ...this.#typed.get(page.id) };
  }
}
