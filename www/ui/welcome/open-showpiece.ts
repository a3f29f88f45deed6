// Opens one of the things to see, so that the browser's Back leads to the board before it.

import { fitNewBoard } from "../../core/actions.js";
import { Universe } from "../../core/engine.js";
import type { Player } from "../../core/player.js";
import { closeDialogs } from "../app/open-dialog.js";
import { enterFullScreen } from "../full-screen/full-screen-state.js";
import { pushHistoryEntry } from "../history-entry.js";
import type { OpenBoards } from "../session/open-boards.js";
import { requestedStory } from "../story/story-state.js";
import type { Showpiece } from "./showpieces.js";

/** The showpiece that was opened last, with the world and the number of the board that it brought. */
let lastOpened = "";

export async function openShowpiece(
  showpiece: Showpiece,
  player: Player,
  boards: OpenBoards,
): Promise<void> {
  if (showpiece.isLesson) return location.assign(`#${showpiece.link}`);
  const { view } = player;
  const opening = () => `${showpiece.title} ${view.spec.name} ${view.status.board.number}`;
  const [session, world, boardNumber] = [boards.session, view.spec.name, view.status.board.number];
  const isRepeat = opening() === lastOpened && !view.status.board.is_own;
  if (!(await play(showpiece, player, boards))) return;
  lastOpened = opening();
  // One Back must be enough, however often the showpiece was pressed.
  if (isRepeat) return;
  pushHistoryEntry({
    onBack: () => boards.session === session && returnTo(world, boardNumber, player, boards),
    onForward: () => boards.session === session && play(showpiece, player, boards),
  });
}

async function play(showpiece: Showpiece, player: Player, boards: OpenBoards): Promise<boolean> {
  if (!(await boards.open(Universe.from_link(showpiece.link)))) return false;
  if (showpiece.isFullScreen) {
    enterFullScreen({ hasSlideshow: true, fitsNewBoard: true });
  } else {
    fitNewBoard(player, true);
    player.dispatch({ player: "play" });
  }
  requestedStory.value = player.view.spec.synopsis;
  return true;
}

/** Undoes the boards that have replaced an earlier one, but never the user's own work. */
async function returnTo(
  world: string,
  boardNumber: number,
  { view, dispatch }: Player,
  boards: OpenBoards,
): Promise<void> {
  closeDialogs();
  if (!(await boards.showWorld(world))) return;
  const shouldUndo = ({ board, can_undo } = view.status) =>
    can_undo && board.number !== boardNumber && !board.is_own;
  dispatch({ player: "pause" });
  while (shouldUndo()) if (!dispatch({ edit: "undo" })) return;
}
