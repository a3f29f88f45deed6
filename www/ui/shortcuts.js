// The page's keys, and the help sheet that lists them.

import { zoom } from "../core/actions.js";
import { keyName, scrollByKey } from "../core/keyboard.js";
import { readStored, writeStored } from "../saved/storage.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, element, takesText, wasClicked, watchClicks } from "./dom.js";
import { isOffered, SHARED_PEN, selectAll } from "./selection.js";
import { travel, watchTyping } from "./undo.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @typedef {[keys: string[], meaning: string, action?: (player: Player) => void]} Shortcut */

const UNDO_KEYS = ["Ctrl+Z"];
const REDO_KEYS = ["Ctrl+Y", "Ctrl+Shift+Z"];

/**
 * Those without an action are handled by the board or the browser.
 * @type {Shortcut[]}
 */
const SHORTCUTS = [
  [["P", "Space"], "Play or pause", (player) => player.setPlaying(!player.isPlaying)],
  [["N"], "One step", (player) => player.step()],
  [["B"], "One step back", (player) => player.stepBack()],
  [["R"], "Randomize", (player) => player.randomize()],
  [["C"], "Clear", (player) => player.clear()],
  [["D"], "Draw, or pan", SHARED_PEN.toggle],
  [["L"], "The library of patterns", () => openDialog("library")],
  [["S"], "Select cells, in Life", () => press("select")],
  [["+", "="], "Zoom in (or wheel, or pinch)", (player) => zoom(player, "in")],
  [["-"], "Zoom out", (player) => zoom(player, "out")],
  [["F"], "Fit the board", (player) => player.dispatch({ view: "fit" })],
  [["V"], "Full screen; Escape, a tap or a click leaves it", () => byId("full-screen").click()],
  [
    ["Arrows"],
    "Scroll. After Tab to the board, move the drawing cursor; with Ctrl, ten cells. They also move a selection or a stamp",
  ],
  [["Enter"], "Toggle the cell at the cursor, or put the stamp down"],
  [["Shift+Arrows"], "Paint a line from the cursor, or with Select, select"],
  [["Ctrl+A"], "Select all", (player) => isOffered("select") && selectAll(player)],
  [["Ctrl+C", "Ctrl+X"], "Copy or cut the selection, as RLE"],
  [["Delete", "Backspace"], "Delete the selected cells", () => press("delete")],
  [["T"], "Turn the stamp or the selection clockwise", () => press("rotate")],
  [["X"], "Flip it", () => press("flip")],
  [["A"], "Advance it a generation, by itself", () => press("advance")],
  [["Escape"], "Drop the stamp or the selection", (player) => player.dispatch({ tool: "dismiss" })],
  [UNDO_KEYS, "Undo", (player) => travel(player, "undo")],
  [REDO_KEYS, "Redo", (player) => travel(player, "redo")],
  [["Ctrl+O"], "Open a file (or drop one on the page)", () => byId("open").click()],
  [["Ctrl+V"], "Paste a pattern"],
  [["Ctrl+S"], "Save", () => openDialog("save-dialog")],
  [["M"], "Menu", () => openDialog("menu")],
  [["?"], "This sheet", () => openDialog("help-dialog")],
];

/** @param {Player} player */
export function mountShortcuts(player) {
  for (const [keys, meaning] of SHORTCUTS) {
    const caps = keys.map((key) => element("kbd", {}, key));
    byId("keys").append(element("dt", {}, ...caps), element("dd", {}, meaning));
  }
  const letterKeys = byId("letter-keys", HTMLInputElement);
  letterKeys.checked = readStored("letter-keys") !== "false";
  letterKeys.onchange = () => writeStored("letter-keys", `${letterKeys.checked}`);

  watchClicks();
  const holdsTyping = watchTyping();

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);

    const name = nameOf(event);
    const travels = [...UNDO_KEYS, ...REDO_KEYS].includes(name);
    const isForField = travels ? holdsTyping(target) : takesText(target);
    if (event.defaultPrevented || event.altKey || isForField) return;
    const dialog = document.querySelector("dialog[open]");
    if (dialog?.id === "menu" && name === "M" && letterKeys.checked) return closeDialogs();
    if (dialog && !(dialog.id === "menu" && (name === "P" || travels))) return;
    // Space presses a control that was reached by keyboard, but not one that was merely clicked.
    if (
      name === "Space" &&
      target.matches("button, summary, [type=checkbox], [type=radio]") &&
      !wasClicked(target)
    )
      return;
    if (!target.matches("input")) scrollByKey(player, event);
    const action = SHORTCUTS.find(([keys]) => keys.includes(name))?.[2];
    if (!action || !(letterKeys.checked || !isCharacter(name))) return;
    event.preventDefault();
    action(player);
  });
}

/** @param {string} id */
function press(id) {
  if (isOffered(id)) byId(id).click();
}

/** @param {string} name */
function isCharacter(name) {
  return name.length === 1 || name === "Space";
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const name = keyName(event);
  return event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${name}` : name;
}
