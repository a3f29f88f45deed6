// Which desk the page shows: the one of this entry of the browser's history, or a link's new one.

import { device } from "../core/device.js";
import { withTimeout } from "../core/job.js";
import { newKey } from "../saved/database.js";
import { dropOldDesks, saveDesk } from "../saved/desks.js";
import { findDesk, findLaterBoard } from "../saved/lookup.js";
import { readStored, writeStored } from "../saved/storage.js";
import { deskOfOwnSlot, takeInStrays } from "../saved/strays.js";
import {
  currentLink,
  isEmbedded,
  leaveLink,
  markEntry,
  markOfEntry,
  mayHaveLink,
} from "./address.js";
import { mountAutosave } from "./autosave.js";
import { nameOf } from "./board-names.js";
import { closeDialogs } from "./dialogs.js";
import { onceShownOrUsed } from "./dom.js";
import { seatFor } from "./worlds.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Desk } from "../saved/database.js" */
/** @import { OpenDesk, OpenBoards } from "./worlds.js" */

const HAS_VISITED = "has-visited";
/** A link must open even if the database never answers. */
const LONGEST_WAIT_MS = 2000;

/** Whether there may be some other board to show than a fresh one. */
export function expectsBoard() {
  return Boolean(mayHaveLink() || readStored(HAS_VISITED));
}

/** The stored desk to begin with. It needs no engine, and so can be looked for beside it. */
export function firstDesk() {
  return mayHaveLink() && !markOfEntry()
    ? withTimeout(LONGEST_WAIT_MS, storedDesk())
    : storedDesk();
}

async function storedDesk() {
  await takeInStrays().catch(ignore);
  return findDesk(markOfEntry()?.desk.id ?? (isReload() ? deskOfOwnSlot() : undefined)).catch(
    ignore,
  );
}

export class Session {
  #player;
  #boards;
  /** @type {Map<string, OpenDesk>} every desk that this page has shown, for Back and Forward */
  #desks = new Map();
  /** @type {{ universe: unknown, link: string, revision: string } | undefined} as they were on arrival */
  #arrival;
  /** Counts the moves through the history, so that a slow one cannot undo a later one. */
  #navigations = 0;
  /** Saves the board now, and resolves with whether all work is stored. */
  save;

  /**
   * @param {Player} player
   * @param {OpenBoards} boards
   */
  constructor(player, boards) {
    this.#player = player;
    this.#boards = boards;
    this.save = mountAutosave(player, boards);
  }

  /** @param {Desk | undefined} stored */
  async begin(stored) {
    const [player, boards, mark] = [this.#player, this.#boards, markOfEntry()];
    const isOwn = stored !== undefined && stored.id === mark?.desk.id;
    // A duplicated tab inherits the history, so only a reload may go on writing the same desk.
    const id = isOwn && isReload() ? stored.id : newKey();
    const shown = (isOwn ? mark.desk : (stored ?? boards.session.heading)).shown;
    Object.assign(boards.session, {
      heading: { id, shown, isVisit: isOwn && stored.isVisit },
      places: stored?.places ?? {},
    });
    // What was drawn while the desk was being looked for belongs on it.
    for (const seat of boards.session.seats.values()) seat.notedRevision = undefined;
    const linkWorld =
      isOwn && mark.linkWorld && mark.linkWorld in stored.places ? mark.linkWorld : undefined;
    addEventListener("popstate", () => this.#followHistory());

    if (currentLink() && !linkWorld) {
      await this.#visit();
    } else {
      await boards.showWorld(shown);
      if (this.#navigations === 0) this.#arrive(linkWorld);
      this.#offerLaterWork(isOwn ? Infinity : (stored?.savedAt ?? 0));
    }
    player.on("world", () => this.#markDesk(markOfEntry()?.linkWorld));
    player.on("change", () => this.#leaveOutdatedLink());
    onceShownOrUsed(() => {
      writeStored(HAS_VISITED, "true");
      this.save().then(dropOldDesks).catch(ignore);
    });
  }

  async #followHistory() {
    const [boards, mark, navigation] = [this.#boards, markOfEntry(), ++this.#navigations];
    boards.stopLoading();
    if (isEmbedded()) return;
    if (mark?.desk.id === boards.session.heading.id) return this.#markDesk(mark.linkWorld);
    const desk = mark && (this.#desks.get(mark.desk.id) ?? (await copyOfStored(mark.desk)));
    if (navigation !== this.#navigations) return;
    if (!desk) return currentLink() ? this.#visit() : this.#markDesk();
    const seat = await boards.seatOf(desk, mark.desk.shown);
    if (navigation !== this.#navigations) return;
    if (seat) {
      await this.#move(() => boards.sit(seat, desk), mark.linkWorld);
      return this.#offerLaterWork(Infinity);
    }
    leaveLink();
    this.#markDesk();
  }

  /** Opens the address's link on a desk of its own, which has the other worlds as they were. */
  async #visit() {
    const [player, boards, link, navigation] = [
      this.#player,
      this.#boards,
      currentLink(),
      this.#navigations,
    ];
    const saved = withTimeout(LONGEST_WAIT_MS, this.save());
    const universe = await boards.read("this link", () => ({ link })).catch((error) => error);
    await saved;
    if (navigation !== this.#navigations) return universe?.free?.();
    if (!universe || universe instanceof Error) {
      if (!universe) leaveLink();
      await this.#showOwnWork();
      return universe && player.notices.showError(universe.message);
    }
    const shown = universe.ask("spec").name;
    const { [shown]: _, ...places } = boards.session.places;
    const desk = { heading: { id: newKey(), shown, isVisit: true }, places, seats: new Map() };
    this.#move(() => boards.sit(seatFor(universe), desk), shown);
    player.showWarnings();
    player.dispatch({ player: { autoplay: { link, device: device() } } });
  }

  /** In place of a link that was not opened. */
  async #showOwnWork() {
    const boards = this.#boards;
    if (boards.showsStandIn) {
      // Another tab may have gone on with it in the meantime.
      boards.session.places = (await withTimeout(LONGEST_WAIT_MS, storedDesk()))?.places ?? {};
      await boards.showWorld(boards.session.heading.shown);
    }
    this.#arrive();
  }

  /**
   * @param {() => void} sit at another desk
   * @param {string} [linkWorld]
   */
  async #move(sit, linkWorld) {
    const left = this.#boards.session;
    closeDialogs();
    sit();
    this.#arrive(linkWorld);
    await this.save();
    if (left !== this.#boards.session) this.#boards.freeStored(left);
  }

  /** @param {string} [linkWorld] where the board of the address's link is, if that was opened */
  #arrive(linkWorld) {
    const [player, link] = [this.#player, currentLink()];
    this.#arrival = { universe: player.universe, link, revision: player.ask("revision") };
    this.#markDesk(linkWorld);
    if (link && linkWorld === player.spec.name)
      player.dispatch({ learn_bar: { follow_link: link } });
  }

  /**
   * Says so if the page shows older work than the user last had in another tab or after a link.
   * @param {number} since boards that the desk has never held count from this time on
   */
  async #offerLaterWork(since) {
    const [player, boards, { session: desk }] = [this.#player, this.#boards, this.#boards];
    const board = await findLaterBoard(desk.places, since).catch(ignore);
    if (!board || desk !== boards.session) return;
    player.notices.showOffer(`My boards has later work of yours: “${nameOf(board)}”.`, [
      { label: "Open it", onClick: () => boards.openBoard(board) },
    ]);
  }

  /** Once the user has made the board their own, the link in the address is no longer to it. */
  #leaveOutdatedLink() {
    const [player, { universe, link, revision } = {}] = [this.#player, this.#arrival];
    if (!link || link !== currentLink() || universe !== player.universe) return;
    if (player.status.board.is_own && player.ask("revision") !== revision) leaveLink();
  }

  /** @param {string} [linkWorld] */
  #markDesk(linkWorld) {
    const { session: desk } = this.#boards;
    this.#desks.set(desk.heading.id, desk);
    markEntry({ desk: desk.heading, linkWorld });
    saveDesk(desk.heading, desk.places).catch(ignore);
  }
}

/**
 * A duplicate of this tab may come to the same entry of its history, so each takes a copy.
 * @param {OpenDesk["heading"]} heading
 * @returns {Promise<OpenDesk | undefined>}
 */
async function copyOfStored(heading) {
  const stored = await findDesk(heading.id).catch(ignore);
  if (stored?.id === heading.id)
    return { heading: { ...heading, id: newKey() }, places: stored.places, seats: new Map() };
}

function isReload() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return arrival?.type === "reload";
}

/** Autosave says when storage fails, once there is something to lose. */
function ignore() {
  return undefined;
}
