// Double clicks, for those who make them by habit.

/**
 * For buttons whose place another takes as soon as they are pressed.
 * @param {HTMLElement} root
 */
export function ignoreSecondClicks(root) {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest("button");
    if (event.detail > 1 && isOnButton) event.stopPropagation();
  };
  root.addEventListener("click", ignore, { capture: true });
}

/** The second click of two does nothing to what the first has put in the place of its button. */
export function ignoreClicksOnNewcomers() {
  /** @type {{ button: Element | null, x: number, y: number } | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const screen = (event) => {
    const { target, detail, clientX: x, clientY: y } = event;
    if (detail === 1 && target instanceof Element)
      first = { button: target.closest("button"), x, y };
    if (detail < 2 || !first?.button) return;
    if (first.button.contains(document.elementFromPoint(first.x, first.y))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", screen, { capture: true });
}
