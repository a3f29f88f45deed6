// The Select tool, and the bar that shows while there is a selection or a stamp.

import { Universe } from "../core/engine.js";
import { moveCursorByKey } from "../core/keyboard.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, setText, takesText } from "./dom.js";

/** @import { ToolCommand } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** The last text that was cut or copied here. */
let copied = "";
/** Whether the browser refused to take that text, and so holds something older. */
let isClipboardBehind = false;

export const SHARED_PEN = {
  toggle: (/** @type {Player} */ player) => player.dispatch({ player: "toggle_pen" }),
};

/** @param {Player} player */
export function mountSelectButton(player) {
  byId("select").onclick = () => toggleSelecting(player);
  player.on("world", () => {
    byId("select").hidden = !player.spec.has_patterns;
  });
}

/** @param {Player} player */
export function mountSelection(player) {
  const { canvas } = player;
  const bar = byId("edit-bar");
  /** @type {Record<string, () => void>} */
  const actions = {
    "select-all": () => selectAll(player),
    cut: () => copyByButton(player, true),
    copy: () => copyByButton(player, false),
    paste: () => pasteByButton(player),
    fill: () => player.dispatch({ tool: { fill_selection: { seed: Universe.fresh_seed() } } }),
    delete: () => player.dispatch({ tool: "delete_selection" }),
    rotate: () => player.dispatch({ tool: { turn: "clockwise" } }),
    flip: () => player.dispatch({ tool: { turn: "flip" } }),
    advance: () => player.dispatch({ tool: "advance" }),
    place: () => player.dispatch({ tool: "press_cursor" }),
    done: () => player.dispatch({ tool: "dismiss" }),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;

  function showSummary() {
    setText(byId("edit-summary"), player.view.tools.summary ?? "");
  }

  player.on("world", () => player.universe.send({ tool: "put_away" }));
  player.on("frame", () => bar.hidden || showSummary());
  player.on("change", () => {
    const { is_selecting, has_selection, has_stamp } = player.view.tools;
    const focused = document.activeElement;
    byId("select").ariaPressed = `${is_selecting}`;
    byId("selection-actions").hidden = !has_selection;
    byId("place").hidden = !has_stamp;
    bar.hidden = !has_selection && !has_stamp;
    if (bar.contains(focused) && focused?.closest("[hidden]")) canvas.focus();
    showSummary();
  });

  // The board leaves its keys to scrolling after a click; a selection or a stamp comes first.
  byId("stage").addEventListener(
    "keydown",
    (event) => {
      const isSelecting = event.shiftKey && player.view.tools.is_selecting;
      if ((isSelecting || !bar.hidden) && moveCursorByKey(player, event)) event.stopPropagation();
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
  const { is_selecting } = player.view.tools;
  player.dispatch({ tool: is_selecting ? "put_away" : "select" });
  handToBoard(player);
}

/** @param {Player} player */
export function selectAll(player) {
  if (player.dispatch({ tool: "select_all" })) handToBoard(player);
}

/**
 * Says whether the stamp was dealt with, be it by a refusal.
 * @param {Player} player
 * @param {ToolCommand} tool floats a stamp, or changes nothing
 */
export function floatStamp(player, tool) {
  let isTaken = false;
  const worked = player.act((universe) => {
    isTaken = universe.send({ tool }) !== "nothing";
  });
  if (!isTaken) return !worked;
  closeDialogs();
  handToBoard(player);
  const { warning } = player.view.tools;
  if (warning) player.notices.showNews(warning);
  player.notices.announce(player.ask("cursor"));
  return true;
}

/**
 * Floats pasted text if the user is editing, and says whether the paste was dealt with.
 * @param {Player} player
 * @param {string} text
 */
export function pasteAsStamp(player, text) {
  const isOurs = player.spec.has_patterns && text.replaceAll("\r", "") === copied;
  return (isOurs || isOffered("done")) && floatStamp(player, { paste: text });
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
    copied = universe.ask("selected");
    if (cuts) universe.send({ tool: "delete_selection" });
    else player.notices.showNews("Copied as RLE.");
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
    const cause = text
      ? "That is a whole scene, not a pattern."
      : "The clipboard is empty, or closed to this button.";
    player.notices.showError(`${cause} Ctrl+V or ⌘V pastes whatever it holds.`);
  }
}
