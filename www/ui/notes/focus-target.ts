/** Lets an event handler give the focus to an element that its own change may be about to render. */
export class FocusTarget {
  #element: HTMLElement | null = null;
  #isWaiting = false;

  /** Pass this as the element's `ref`. */
  readonly ref = (element: HTMLElement | null): void => {
    this.#element = element;
    if (element && this.#isWaiting) this.focus();
  };

  focus(): void {
    this.#isWaiting = !this.#element;
    this.#element?.focus();
  }
}
