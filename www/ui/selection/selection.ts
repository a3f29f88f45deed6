// What the buttons and the keys for a selection or a stamp have in common.

import { moveCursorByKey } from "../../core/keyboard.js";
import type { Player } from "../../core/player.js";
import type { ToolCommand } from "../../shim/protocol.js";
import { closeDialogs } from "../app/open-dialog.js";

export function hasSelectionOrStamp({ view }: Player): boolean {
  return view.tools.has_selection || view.tools.has_stamp;
}

export function toggleSelecting(player: Player): void {
  player.dispatch({ tool: player.view.tools.is_selecting ? "switch_to_pen" : "select" });
  focusBoard(player);
}

export function selectAll(player: Player): void {
  if (player.dispatch({ tool: "select_all" })) focusBoard(player);
}

/** Returns false if the command found no stamp to take, and showed no error either. */
export function takeStamp(player: Player, tool: ToolCommand): boolean {
  let isTaken = false;
  const hasSucceeded = player.dispatch((universe) => {
    isTaken = universe.send({ tool }) !== "nothing";
  });
  if (!isTaken) return !hasSucceeded;
  closeDialogs();
  focusBoard(player);
  const { warning } = player.view.tools;
  if (warning) player.notices.showNews(warning);
  player.notices.announce(player.ask("cursor"));
  return true;
}

/**
 * After a click on the board its arrows scroll, but a selection or a stamp comes first. So this
 * must get the keys of the board and the edit bar in the capture phase.
 */
export function moveSelectionByKey(player: Player, event: KeyboardEvent): void {
  const beginsSelection = event.shiftKey && player.view.tools.is_selecting;
  if ((beginsSelection || hasSelectionOrStamp(player)) && moveCursorByKey(player, event))
    event.stopPropagation();
}

function focusBoard({ canvas, dispatch }: Player): void {
  getSelection()?.removeAllRanges();
  canvas.focus();
  dispatch({ player: { set_drawing: true } });
}
