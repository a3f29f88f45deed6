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
