// Keeps the second click of a double click from doing harm, for those who double-click by habit.

const DOUBLE_TAP_MS = 350;
/** How far apart the two taps of a double tap may land. */
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = "button, summary, label, a";

/** An `onClickCapture` for buttons that stay where they are, but whose work nobody wants done twice. */
export function stopSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest("button")) event.stopPropagation();
}

/**
 * When a click closes a dialog or moves the page about, the second click of a double click lands on
 * something that the user never aimed at. This stops that second click, from its press to its end.
 */
export function ignoreMisplacedClicks(root: Document | ShadowRoot, signal?: AbortSignal): void {
  let first: { control: Element; x: number; y: number } | undefined;
  let isMouse = true;
  let isIgnoring = false;
  let liftedAt = -Infinity;

  function notePress({ target, clientX: x, clientY: y }: MouseEvent, isRepeat: boolean): void {
    isIgnoring =
      isRepeat && !!first && !first.control.contains(root.elementFromPoint(first.x, first.y));
    if (!isIgnoring && target instanceof Element)
      first = { control: target.closest(CONTROLS) ?? target, x, y };
  }

  /** A touch, unlike a mouse's press, carries no count of clicks. */
  function isSecondTap({ isPrimary, timeStamp, clientX, clientY }: PointerEvent): boolean {
    if (!first || !isPrimary || timeStamp - liftedAt > DOUBLE_TAP_MS) return false;
    return Math.hypot(clientX - first.x, clientY - first.y) <= DOUBLE_TAP_PIXELS;
  }

  function stopIfIgnored(event: Event): void {
    if (!isIgnoring) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const capture = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener as EventListener, { capture: true, signal });

  capture("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) return;
    notePress(event, isSecondTap(event));
    stopIfIgnored(event);
  });
  capture("mousedown", (event) => {
    if (isMouse) notePress(event, event.detail > 1);
    stopIfIgnored(event);
  });
  capture("pointerup", (event) => {
    liftedAt = event.timeStamp;
  });
  // A click by a key or a script has a count of 0.
  capture("click", (event) => event.detail > 0 && stopIfIgnored(event));
}
