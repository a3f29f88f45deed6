// The My boards dialog.

import { catalogue } from "../core/engine.js";
import { changeBoard, deleteBoard, duplicateBoard } from "../saved/boards.js";
import { LESSON, storePendingLessons } from "../saved/lessons.js";
import { listBoards } from "../saved/lookup.js";
import { isPersistent } from "../saved/persistence.js";
import { removeStored } from "../saved/storage.js";
import { deleteStray } from "../saved/strays.js";
import { paintAll } from "../saved/thumbnails.js";
import { mountBackup } from "./backup.js";
import { nameOf, worldTitleOf } from "./board-names.js";
import { ignoreSecondClicks } from "./clicks.js";
import { closeDialogs } from "./dialogs.js";
import { button, byId, element, setText } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { BoardRecord } from "../saved/database.js" */
/** @import { Lessons } from "../lessons/lessons.js" */
/** @import { Session } from "./session.js" */
/** @import { OpenBoards } from "./worlds.js" */

const LONGEST_NAME = 200;

/**
 * @param {Player} player
 * @param {OpenBoards} worlds
 * @param {Session} session
 * @param {Lessons} lessons
 */
export function mountMyBoards(player, worlds, session, lessons) {
  const [dialog, list] = [byId("boards-dialog"), byId("boards")];
  let painting = new AbortController();

  /** @param {() => Promise<unknown>} change */
  async function listAfter(change) {
    try {
      await Promise.all([change(), storePendingLessons()]);
      const boards = await listBoards();
      painting.abort();
      painting = new AbortController();
      const cards = boards.map((board) => ({ board, ...card(board, actionsOn(board)) }));
      const hadFocus = list.contains(document.activeElement);
      list.replaceChildren(...cards.map(({ root }) => root));
      if (hadFocus) list.focus();
      setText(
        byId("boards-empty"),
        boards.length > 0 ? "" : "Nothing here yet. Draw on a board, and it will be.",
      );
      byId("keep-board").hidden = player.status.board.is_own;
      paintAll(cards, player.isDark, painting.signal);
    } catch {
      setText(byId("boards-empty"), "The browser’s storage is blocked or full. Use Save or Share.");
    }
  }

  /** @param {BoardRecord} board */
  function actionsOn(board) {
    const { id, state } = board;
    const isShown = () =>
      worlds.holds(board) &&
      worlds.session.places[player.spec.name]?.state === state &&
      player.status.board.is_own;
    return {
      isShown: isShown(),
      open() {
        if (isShown()) return closeDialogs();
        return board.world === LESSON ? lessons.edit(board) : worlds.openBoard(board);
      },
      rename: (/** @type {string} */ name) =>
        changeBoard(id, () => ({ name })).then(
          () => Object.assign(board, { name }),
          () => player.notices.showError("The name could not be stored."),
        ),
      duplicate: () => listAfter(() => duplicateBoard(id, `${nameOf(board)} (copy)`)),
      remove: () =>
        listAfter(async () => {
          if (!board.isWaiting) await deleteBoard(id);
          else if (board.world === LESSON) removeStored(state);
          else deleteStray(state);
          worlds.disown(board);
          await session.save();
        }),
    };
  }

  byId("keep-board").onclick = () => {
    player.dispatch({ edit: { set_own: true } });
    list.focus();
    listAfter(session.save);
  };
  mountBackup(player, session.save, () => listAfter(session.save));
  dialog.addEventListener("opening", async () => {
    player.setPlaying(false);
    list.replaceChildren();
    listAfter(session.save);
    byId("not-persistent").hidden = await isPersistent();
  });
  dialog.addEventListener("close", () => dialog.hasAttribute("open") || painting.abort());
}

/**
 * @param {BoardRecord} board
 * @param {{ isShown: boolean, open: () => void, rename: (name: string) => void, duplicate: () => void, remove: () => void }} actions
 */
function card(board, { isShown, open, rename, duplicate, remove }) {
  const canvas = element("canvas", { width: 1, height: 1, onclick: open });
  const name = element("input", {
    type: "text",
    ariaLabel: "Name",
    value: nameOf(board),
    maxLength: board.world === LESSON ? catalogue.longest_title : LONGEST_NAME,
  });
  name.onchange = () => rename(name.value.trim());
  const date = new Date(board.savedAt).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const where = isShown ? "On the page" : worldTitleOf(board);
  const facts = `${where} · ${board.isWaiting ? "Waiting for room" : date}`;
  const ask = () => {
    uses.replaceWith(question);
    keep.focus();
  };
  const bin = iconButton("clear", "Delete", ask, "bare");
  const copy = iconButton("copy", "Duplicate", duplicate, "bare");
  const uses = element("div", { className: "uses" }, iconButton("open", "Open", open), copy, bin);
  const keep = button("Keep", () => {
    question.replaceWith(uses);
    bin.focus();
  });
  // Keep lies where Delete was, so that a double click deletes nothing.
  const question = element(
    "div",
    { className: "uses" },
    button("Delete for good", remove, "danger"),
    keep,
  );
  ignoreSecondClicks(copy);
  name.readOnly = copy.disabled = Boolean(board.isWaiting);
  const root = element(
    "li",
    { ariaLabel: nameOf(board), ariaCurrent: `${isShown}` },
    canvas,
    name,
    element("small", {}, facts),
    uses,
  );
  return { root, canvas };
}
