/**
 * Like listening for `pointerdown`, except that a mouse's press waits for its `mousedown`. Only that
 * event carries the count of clicks, by which the page can stop the second of a double click.
 */
export function onPress(
  target: HTMLElement,
  listener: (event: PointerEvent) => void,
  options?: AddEventListenerOptions,
): void {
  let mousePress: PointerEvent | undefined;
  target.addEventListener(
    "pointerdown",
    (event) => {
      mousePress = event.pointerType === "mouse" ? event : undefined;
      if (!mousePress) listener(event);
    },
    options,
  );
  target.addEventListener(
    "mousedown",
    () => {
      if (mousePress) listener(mousePress);
      mousePress = undefined;
    },
    options,
  );
}
