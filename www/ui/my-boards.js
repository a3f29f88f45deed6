// The My boards dialog.

import { catalogue } from "../core/engine.js";
import { allBoards, changeBoard, deleteBoard, duplicateBoard } from "../saved/boards.js";
import { keptAs } from "../saved/database.js";
import { LESSON, takeInStrayLessons } from "../saved/lessons.js";
import { paintAll } from "../saved/thumbnails.js";
import { ignoreSecondClicks } from "./clicks.js";
import { closeDialogs } from "./dialogs.js";
import { button, byId, element, setText } from "./dom.js";
import { iconButton } from "./icons.js";
import { sentence } from "./notices.js";

/** @import { Player } from "../core/player.js" */
/** @import { Board } from "../saved/database.js" */
/** @import { Lessons } from "./lessons/lessons.js" */
/** @import { Session } from "./session.js" */
/** @import { Worlds } from "./worlds.js" */

const LONGEST_NAME = 200;

/**
 * @param {Player} player
 * @param {Worlds} worlds
 * @param {Session} session
 * @param {Lessons} lessons
 */
export function mountMyBoards(player, worlds, session, lessons) {
  const [dialog, list] = [byId("boards-dialog"), byId("boards")];
  let painting = new AbortController();

  /** @param {() => Promise<unknown>} change */
  async function listAfter(change) {
    try {
      await Promise.all([change(), takeInStrayLessons()]);
      const boards = await allBoards();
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

  /** @param {Board} board */
  function actionsOn(board) {
    const { id, state, savedAt } = board;
    const isShown = () => {
      const place = worlds.desk.places[player.spec.name];
      return place?.board === id && place.state === state && player.status.board.is_own;
    };
    return {
      isShown: isShown(),
      async open() {
        if (isShown()) return closeDialogs();
        if (board.world === LESSON) return lessons.edit(board);
        const universe = await worlds.load(nameOf(board), () => keptAs(state));
        if (!universe) return;
        closeDialogs();
        worlds.open(universe, { state, savedAt, board: id });
      },
      rename: (/** @type {string} */ name) =>
        changeBoard(id, () => ({ name })).then(
          () => Object.assign(board, { name }),
          () => player.emit("problem", "The name could not be stored."),
        ),
      duplicate: () => listAfter(() => duplicateBoard(id, `${nameOf(board)} (copy)`)),
      remove: () =>
        listAfter(async () => {
          await deleteBoard(id);
          worlds.disown(id);
          await session.save();
        }),
    };
  }

  byId("keep-board").onclick = () => {
    player.send({ edit: { own: true } });
    list.focus();
    listAfter(session.save);
  };
  dialog.addEventListener("opening", () => {
    player.setPlaying(false);
    list.replaceChildren();
    listAfter(session.save);
  });
  dialog.addEventListener("close", () => dialog.hasAttribute("open") || painting.abort());
}

/** @param {Board} board */
function titleOf({ world }) {
  return catalogue.worlds.find(({ name }) => name === world)?.title ?? sentence(world);
}

/** @param {Board} board */
function nameOf(board) {
  return board.name || titleOf(board);
}

/**
 * @param {Board} board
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
  const facts = `${isShown ? "On the page" : titleOf(board)} · ${date}`;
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
