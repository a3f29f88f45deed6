// Double clicks, for those who make them by habit.

/**
 * For buttons that stay where they are, but whose work nobody wants done twice.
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

/**
 * The second click of two does nothing to what the first has put in the place of its button.
 * @param {HTMLElement} root all of a page, or of a shadow tree
 */
export function ignoreClicksOnNewcomers(root) {
  /** @type {{ button: Element | null, x: number, y: number } | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const screen = (event) => {
    const { target, detail, clientX: x, clientY: y } = event;
    if (detail === 1 && target instanceof Element)
      first = { button: target.closest("button"), x, y };
    if (detail < 2 || !first?.button) return;
    const tree = /** @type {Document | ShadowRoot} */ (root.getRootNode());
    if (first.button.contains(tree.elementFromPoint(first.x, first.y))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", screen, { capture: true });
}
