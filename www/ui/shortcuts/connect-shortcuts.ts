// Decides whether a key is a shortcut, or belongs to the field, control or dialog that has the focus.

import { signal } from "@preact/signals";
import { keyName, scrollByKey } from "../../core/keyboard.js";
import type { Player } from "../../core/player.js";
import { readStored, writeStored } from "../../saved/storage.js";
import type { App } from "../app/app-context.js";
import { closeDialogs, isAnyDialogOpen, openDialog } from "../app/open-dialog.js";
import { takesText, wasClicked, watchClicks } from "../focus.js";
import { REDO_KEYS, SHORTCUTS, UNDO_KEYS } from "./shortcuts.js";

const STORAGE_KEY = "letter-keys";
/** Fields that show a value of the board, and send theirs once it is entered. */
const BOARD_FIELDS = "[data-setting] input, #zones input";
const PRESSED_BY_SPACE = "button, summary, [type=checkbox], [type=radio]";

/** Whether keys that type a character are shortcuts. Speech input would press them by accident. */
export const usesSingleKeys = signal(readStored(STORAGE_KEY) !== "false");

export function setUsesSingleKeys(isOn: boolean): void {
  usesSingleKeys.value = isOn;
  writeStored(STORAGE_KEY, `${isOn}`);
}

export function connectShortcuts(player: Player, app: App): void {
  watchClicks();
  const hasTypingToUndo = watchTyping();

  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const name = shortcutName(event);
    const isUndoOrRedo = [...UNDO_KEYS, ...REDO_KEYS].includes(name);
    const isForField = isUndoOrRedo ? hasTypingToUndo(target) : takesText(target);
    if (event.defaultPrevented || event.altKey || isForField) return;

    const isEnabled = usesSingleKeys.value || !(name.length === 1 || name === "Space");
    const isInMenu = openDialog.value?.name === "menu";
    if (isInMenu && name === "M" && isEnabled) return closeDialogs();
    if (isAnyDialogOpen() && !(isInMenu && (name === "P" || isUndoOrRedo))) return;
    // Space presses a control that was reached by keyboard, but not one that was merely clicked.
    if (name === "Space" && target.matches(PRESSED_BY_SPACE) && !wasClicked(target)) return;

    if (!target.matches("input")) scrollByKey(player, event);
    const [, , action] = SHORTCUTS.find(([keys]) => keys.includes(name)) ?? [];
    if (!action || !isEnabled) return;
    event.preventDefault();
    action(player, app);
  });
}

function shortcutName(event: KeyboardEvent): string {
  const name = keyName(event);
  return event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${name}` : name;
}

/** Returns a test of whether an element holds typing that the browser should undo by itself. */
function watchTyping(): (target: Element) => boolean {
  let uncommitted: EventTarget | null = null;
  for (const type of ["input", "change", "focusout"]) {
    document.addEventListener(type, ({ target }) => {
      uncommitted = type === "input" ? target : null;
    });
  }
  return (target) => {
    if (!takesText(target) || target.matches("select")) return false;
    return !target.matches(BOARD_FIELDS) || target === uncommitted || target.ariaInvalid === "true";
  };
}
