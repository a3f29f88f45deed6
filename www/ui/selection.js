// The Select tool, and the bar that shows while there is a selection or a stamp.

import { steerByKey } from "../core/keyboard.js";
import { pixelOf } from "../core/pointer.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, setText, takesText } from "./dom.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */

/** The last text that was cut or copied here. */
let copied = "";
/** Whether the browser refused to take that text, and so holds something older. */
let isClipboardBehind = false;

/**
 * The pen, where Select and stamps can take its place.
 * @type {import("./tools.js").Pen}
 */
export const SHARED_PEN = {
  isOut({ isDrawing, universe }) {
    const { is_selecting, has_stamp } = universe.tool_status();
    return isDrawing && !is_selecting && !has_stamp;
  },
  toggle(player) {
    const wasOut = SHARED_PEN.isOut(player);
    player.universe.put_tools_away();
    player.setDrawing(!wasOut);
  },
};

/** @param {Player} player */
export function mountSelection(player) {
  const { canvas } = player;
  const bar = byId("edit-bar");
  /** @type {Record<string, (universe: Universe) => void>} */
  const actions = {
    select: () => toggleSelecting(player),
    "select-all": () => selectAll(player),
    cut: () => copyByButton(player, true),
    copy: () => copyByButton(player, false),
    paste: () => pasteByButton(player),
    fill: (universe) => universe.fill_selection(),
    delete: (universe) => universe.delete_selection(),
    rotate: (universe) => universe.rotate_stamp(),
    flip: (universe) => universe.flip_stamp(),
    place: (universe) => universe.press_cursor(),
    done: (universe) => universe.dismiss(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => player.act(action);

  function showSummary() {
    setText(byId("edit-summary"), player.universe.tool_status().summary ?? "");
  }

  player.on("world", () => {
    player.universe.put_tools_away();
    byId("select").hidden = !player.spec.has_patterns;
  });
  player.on("frame", () => bar.hidden || showSummary());
  player.on("change", () => {
    const { is_selecting, has_selection, has_stamp } = player.universe.tool_status();
    const focused = document.activeElement;
    byId("select").ariaPressed = `${is_selecting}`;
    byId("selection-actions").hidden = !has_selection;
    byId("stamp-actions").hidden = !has_stamp;
    bar.hidden = !has_selection && !has_stamp;
    if (bar.contains(focused) && focused?.closest("[hidden]")) canvas.focus();
    showSummary();
  });

  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons !== 0 || byId("stamp-actions").hidden) return;
    const { x, y } = pixelOf(canvas, event);
    player.touch((universe) => universe.hover(x, y));
  });
  canvas.addEventListener("pointerup", () => player.touch((universe) => universe.lift()));

  // The board leaves its keys to scrolling after a click; a selection or a stamp comes first.
  byId("stage").addEventListener(
    "keydown",
    (event) => {
      const isSelecting = event.shiftKey && player.universe.tool_status().is_selecting;
      if ((isSelecting || !bar.hidden) && steerByKey(player, event)) event.stopPropagation();
    },
    { capture: true },
  );

  for (const type of /** @type {const} */ (["cut", "copy"])) {
    document.addEventListener(type, (event) => {
      const isAboutText = takesText(event.target) || getSelection()?.type === "Range";
      if (isAboutText || !isOffered(type)) return;
      event.preventDefault();
      if (!copy(player, type === "cut")) return;
      event.clipboardData?.setData("text/plain", copied);
      isClipboardBehind = false;
    });
  }
}

/**
 * Whether a button can be used now.
 * @param {string} id
 */
export function isOffered(id) {
  return !byId(id).closest("[hidden]") && !document.querySelector("dialog[open]");
}

/** @param {Player} player */
function toggleSelecting(player) {
  const { is_selecting } = player.universe.tool_status();
  player.act((universe) => (is_selecting ? universe.put_tools_away() : universe.start_selecting()));
  handToBoard(player);
}

/** @param {Player} player */
export function selectAll(player) {
  if (player.act((universe) => universe.select_all())) handToBoard(player);
}

/**
 * Says whether the stamp was dealt with, be it by a refusal.
 * @param {Player} player
 * @param {(universe: Universe) => boolean} take floats a stamp, and says whether there was one
 */
export function floatStamp(player, take) {
  let isTaken = false;
  const worked = player.act((universe) => {
    isTaken = take(universe);
  });
  if (!isTaken) return !worked;
  closeDialogs();
  handToBoard(player);
  for (const warning of player.universe.warnings()) player.emit("news", warning);
  player.emit("announce", player.universe.describe_cursor());
  return true;
}

/**
 * Floats pasted text if the user is editing, and says whether the paste was dealt with.
 * @param {Player} player
 * @param {string} text
 */
export function pasteAsStamp(player, text) {
  const isOurs = player.spec.has_patterns && text.replaceAll("\r", "") === copied;
  return (isOurs || isOffered("done")) && floatStamp(player, (universe) => universe.paste(text));
}

/** @param {Player} player */
function handToBoard(player) {
  getSelection()?.removeAllRanges();
  player.canvas.focus();
  player.setDrawing(true);
}

/**
 * @param {Player} player
 * @param {boolean} cuts
 */
function copy(player, cuts) {
  return player.act((universe) => {
    copied = universe.copy_selection();
    if (cuts) universe.delete_selection();
    else player.emit("news", "Copied as RLE.");
  });
}

/**
 * @param {Player} player
 * @param {boolean} cuts
 */
async function copyByButton(player, cuts) {
  if (!copy(player, cuts)) return;
  try {
    await navigator.clipboard.writeText(copied);
    isClipboardBehind = false;
  } catch {
    isClipboardBehind = true;
    const field = byId("copied", HTMLTextAreaElement);
    field.value = copied;
    openDialog("copy-dialog");
    field.select();
  }
}

/** @param {Player} player */
async function pasteByButton(player) {
  const fromClipboard = isClipboardBehind ? "" : navigator.clipboard?.readText().catch(() => "");
  const text = (await fromClipboard) || copied;
  if (!text || !pasteAsStamp(player, text)) {
    player.emit("problem", "There is no pattern to paste. Copy one, then press Ctrl+V.");
  }
}
