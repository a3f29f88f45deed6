// What the compact player's settings drawer shares with the button that opens it.

import { signal } from "@preact/signals";
import { createRef } from "preact";
import { perPlayer } from "../ui/common/index.js";

export const useDrawer = perPlayer(() => {
  /** Undefined until the drawer is first opened. */
  const isOpen = signal<boolean | undefined>();
  const button = createRef<HTMLButtonElement>();

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !isOpen.value) return;
    event.preventDefault();
    isOpen.value = false;
    button.current?.focus();
  }
  return { isOpen, button, closeOnEscape };
});
