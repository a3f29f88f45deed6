// Which keys and gestures the compact player takes, and which it leaves to the page around it.

import { effect, signal } from "@preact/signals";
import type { Player } from "../core/player.js";
import { connectPointer } from "../shim/pointer.js";

/** A dialog of the page that holds the player needs these two. */
const SHARED_KEYS = ["Tab", "Escape"];

/** A page's shortcuts cannot see that a key was meant for a field inside a shadow root. */
export function keepKeysFromHost(root: HTMLElement): void {
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => {
      if (event.defaultPrevented || !SHARED_KEYS.includes(event.key)) event.stopPropagation();
    });
  }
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
