// What a player has to tell its user: one message at a time, and the progress of long work.

import { signal } from "@preact/signals";
import type { Progress } from "../shim/protocol.js";

/** Work that ends sooner than this shows no progress. */
export const PROGRESS_DELAY_MS = 250;
/** News stays this long, and longer the more there is to read. */
const NEWS_MS = 7000;
const NEWS_MS_PER_CHARACTER = 40;
/** An action this soon after an error is part of the same gesture, and leaves the error shown. */
const ERROR_MIN_MS = 500;

interface NoticeButton {
  label: string;
  onClick(): void;
  takesFocus?: boolean;
}

export interface Message {
  text: string;
  isError: boolean;
  buttons: NoticeButton[];
}

interface Cancellable {
  cancel(): void;
}

export class Notices {
  readonly message = signal<Message | undefined>();
  /** Text for screen readers alone. Each is a new object, so that equal text is spoken again. */
  readonly announcement = signal({ text: "" });
  /** Each piece of work that has gone on long enough to show its progress. */
  readonly progress = signal<ReadonlyMap<Cancellable, Progress>>(new Map());
  #startTimes = new Map<Cancellable, number>();
  #oldError: Message | undefined;

  /** An error stays until it is dismissed, or the user does something else. */
  showError(text: string): void {
    const message = this.#show({ text, isError: true, buttons: [] });
    setTimeout(() => {
      this.#oldError = message;
    }, ERROR_MIN_MS);
  }

  /** Resolves with what the work gives. If it fails, the error is shown, and this gives undefined. */
  showErrorOf<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return work.catch(({ message }: Error) => void this.showError(message));
  }

  /** News goes away by itself. */
  showNews(text: string): void {
    const message = this.#show({ text, isError: false, buttons: [] });
    setTimeout(() => this.dismiss(message), NEWS_MS + NEWS_MS_PER_CHARACTER * text.length);
  }

  /** An offer stays until it is dismissed, or another board is shown. */
  showOffer(text: string, buttons: NoticeButton[]): void {
    this.#show({ text, isError: false, buttons });
  }

  announce(text: string): void {
    this.announcement.value = { text };
  }

  /** Removes the given message if it is still shown, or else whichever one is. */
  dismiss(message = this.message.peek()): void {
    if (this.message.peek() === message) this.message.value = undefined;
  }

  dismissOldError(): void {
    if (this.#oldError) this.dismiss(this.#oldError);
  }

  /** `progress` is null once the work is over. */
  showProgress(work: Cancellable, progress: Progress | null): void {
    const shown = this.progress.peek();
    if (!progress) {
      this.#startTimes.delete(work);
      if (shown.has(work)) this.progress.value = new Map([...shown].filter(([it]) => it !== work));
      return;
    }
    const startTime = this.#startTimes.get(work) ?? performance.now();
    this.#startTimes.set(work, startTime);
    if (performance.now() - startTime >= PROGRESS_DELAY_MS && shown.get(work) !== progress)
      this.progress.value = new Map(shown).set(work, progress);
  }

  #show(message: Message): Message {
    this.message.value = message;
    return message;
  }
}
