// Hands the board to the keeper whenever it has changed, and says so when work is not being saved.

import { newKey, nextTimestamp } from "../saved/database.js";
import { Keeper } from "../saved/keeper.js";
import { asSentence } from "./common/text.js";
import { byId, setText } from "./dom.js";
import { isStandIn } from "./worlds.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { OpenBoards } from "./worlds.js" */

/** A board that is playing is saved this often. */
const PLAYING_MS = 10_000;

/**
 * Returns a function that saves the board now, and resolves with whether all work is stored.
 * @param {Player} player
 * @param {OpenBoards} boards
 */
export function mountAutosave(player, boards) {
  const keeper = new Keeper(showTrouble);
  let notedAt = 0;

  function note() {
    const { session: desk } = boards;
    const world = player.spec.name;
    const seat = desk.seats.get(world);
    const [revision, { number, is_own }] = [player.ask("revision"), player.status.board];
    if (seat?.universe !== player.universe || seat.notedRevision === revision || isStandIn(seat))
      return;
    [seat.notedRevision, seat.standsIn, notedAt] = [revision, false, performance.now()];
    const entry = {
      desk: desk.heading,
      world,
      name: player.view.about.name,
      state: newKey(),
      savedAt: nextTimestamp(),
      writer: `${seat.key} ${number}`,
      isOwn: is_own,
      source: seat.sources.get(number),
    };
    keeper.take(entry, player.universe, (place) => {
      [desk.places[world], seat.storedRevision] = [place, revision];
    });
  }

  function beforeClosing() {
    note();
    const isSafe = keeper.leaveBehind();
    keeper.flush();
    return isSafe;
  }

  player.on("change", note);
  player.on("progress", () => {
    const isRunning = player.isPlaying || player.ask("progress");
    if (!isRunning || performance.now() - notedAt > PLAYING_MS) note();
  });
  addEventListener("beforeunload", (event) => beforeClosing() || event.preventDefault());
  addEventListener("pagehide", beforeClosing);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? beforeClosing() : keeper.flush(),
  );

  return () => {
    note();
    return keeper.flush();
  };
}

/** @param {Error | undefined} error */
function showTrouble(error) {
  byId("unsaved").hidden = !error;
  setText(byId("unsaved"), error ? `Your work is not being saved. ${causeOf(error)}` : "");
}

/** @param {Error} error */
function causeOf(error) {
  if (error.name === "QuotaExceededError")
    return "The browser’s storage is full: delete some of My boards, or use Save.";
  if (error instanceof DOMException) return "The browser’s storage is blocked: use Save or Share.";
  return `${asSentence(error.message)}.`;
}
