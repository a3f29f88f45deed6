// Which keys and gestures the compact player takes, and which it leaves to the page around it.

import { effect, signal } from "@preact/signals";
import { keyName } from "../core/keyboard.js";
import type { Player } from "../core/player.js";
import { connectPointer } from "../shim/pointer.js";

/** A dialog of the page that holds the player needs these two. */
const SHARED_KEYS = ["Tab", "Escape"];

/** A page's shortcuts cannot see that a key was meant for a field inside a shadow root. */
export function keepKeysFromHost(shadow: ShadowRoot, signal: AbortSignal): void {
  const stop = (event: Event) => {
    const isShared = !event.defaultPrevented && SHARED_KEYS.includes((event as KeyboardEvent).key);
    if (!isShared) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"])
    shadow.addEventListener(type, stop, { signal });
}

/** Even with no controls shown, a reader can pause: with Space or P, or by a click on the board. */
export function connectPausing({ canvas, view, dispatch }: Player): void {
  canvas.addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (hasModifier || !["Space", "P"].includes(keyName(event))) return;
    event.preventDefault();
    dispatch({ player: "toggle_play" });
  });
  canvas.addEventListener("click", () => {
    if (view.reader_controls?.controls === "none" && !view.player.has_pen)
      dispatch({ player: "toggle_play" });
  });
}

/**
 * The wheel and a pinch are the page's until the board has the focus. A swipe is the page's until
 * the reader has picked the pen or a brush in `toolbar`.
 */
export function sharePointerWithHost({ board, canvas, view }: Player, toolbar: HTMLElement): void {
  const hasPickedPen = signal(false);
  const takesSwipes = () =>
    hasPickedPen.value && view.preferences.is_drawing && !view.status.is_predicting;
  toolbar.addEventListener("click", ({ target }) => {
    if ((target as Element).closest(".draw, .brushes")) hasPickedPen.value = true;
  });
  effect(() => void canvas.classList.toggle("takes-swipes", takesSwipes()));
  connectPointer(board, { takesWheelAndPinch: () => canvas.matches(":focus"), takesSwipes });
}
