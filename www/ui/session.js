// Which desk the page shows: the one of this entry of the browser's history, or a link's new one.

import { newKey } from "../saved/database.js";
import { dropOldDesks, findDesk, saveDesk } from "../saved/desks.js";
import { recall, remember } from "../saved/storage.js";
import { deskOfOwnSlot, takeInStrays } from "../saved/strays.js";
import { currentLink, isEmbedded, leaveLink, markEntry, markOfEntry } from "./address.js";
import { mountAutosave } from "./autosave.js";
import { closeDialogs } from "./dialogs.js";
import { onceShownOrUsed } from "./dom.js";
import { wantedTool, wantsAutoplay } from "./options.js";
import { seatFor } from "./worlds.js";

/** @import { Player } from "../core/player.js" */
/** @import { Desk } from "../saved/database.js" */
/** @import { OpenDesk, Worlds } from "./worlds.js" */

const HAS_VISITED = "has-visited";

/** Whether there may be some other board to show than a fresh one. */
export function expectsBoard() {
  return Boolean(currentLink() || recall(HAS_VISITED));
}

/** The stored desk to begin with. It needs no engine, and so can be looked for beside it. */
export async function firstDesk() {
  await takeInStrays().catch(ignore);
  return findDesk(markOfEntry()?.desk.id ?? (isReload() ? deskOfOwnSlot() : undefined)).catch(
    ignore,
  );
}

export class Session {
  #player;
  #worlds;
  /** @type {Map<string, OpenDesk>} every desk that this page has shown, for Back and Forward */
  #desks = new Map();
  /** @type {{ universe: unknown, link: string, revision: string } | undefined} as they were on arrival */
  #arrival;
  /** Saves the board now, and resolves when that is done. */
  save;

  /**
   * @param {Player} player
   * @param {Worlds} worlds
   */
  constructor(player, worlds) {
    this.#player = player;
    this.#worlds = worlds;
    this.save = mountAutosave(player, worlds);
  }

  /** @param {Desk | undefined} stored */
  async begin(stored) {
    const [player, worlds, mark] = [this.#player, this.#worlds, markOfEntry()];
    const isOwn = stored !== undefined && stored.id === mark?.desk.id;
    // A duplicated tab inherits the history, so only a reload may go on writing the same desk.
    const id = isOwn && isReload() ? stored.id : newKey();
    const shown = (isOwn ? mark.desk : (stored ?? worlds.desk.heading)).shown;
    Object.assign(worlds.desk, {
      heading: { id, shown, isVisit: isOwn && stored.isVisit },
      places: stored?.places ?? {},
    });
    const isLinkStored = isOwn && mark.hasOpenedLink && shown in stored.places;
    addEventListener("popstate", () => this.#followHistory());

    if (currentLink() && !isLinkStored)
      await this.#visit(() => worlds.showsStandIn && worlds.show(shown));
    else this.#arrive(await worlds.show(shown));
    player.on("world", () => this.#markDesk(markOfEntry()?.hasOpenedLink));
    player.on("change", () => this.#leaveOutdatedLink());
    onceShownOrUsed(() => {
      remember(HAS_VISITED, "true");
      this.save().then(dropOldDesks).catch(ignore);
    });
  }

  async #followHistory() {
    const [worlds, mark] = [this.#worlds, markOfEntry()];
    if (isEmbedded() || mark?.desk.id === worlds.desk.heading.id) return worlds.stopLoading();
    const desk = mark && (this.#desks.get(mark.desk.id) ?? (await reopened(mark.desk)));
    if (!desk) return currentLink() ? this.#visit(ignore) : this.#markDesk(false);
    const seat = await worlds.seatOf(desk, mark.desk.shown);
    if (seat) this.#move(() => worlds.sit(seat, desk), mark.hasOpenedLink);
  }

  /**
   * Opens the address's link on a desk of its own, which has the other worlds as they were.
   * @param {() => unknown} otherwise if it is not opened
   */
  async #visit(otherwise) {
    const [worlds, link] = [this.#worlds, currentLink()];
    const saved = this.save();
    const universe = await worlds.read("this link", () => ({ link })).catch((error) => error);
    await saved;
    if (link !== currentLink()) return universe?.free?.();
    if (!universe || universe instanceof Error) {
      if (!universe) leaveLink();
      await otherwise();
      this.#arrive(false);
      return universe && this.#player.emit("problem", universe.message);
    }
    const shown = universe.ask("spec").name;
    const { [shown]: _, ...places } = worlds.desk.places;
    const desk = { heading: { id: newKey(), shown, isVisit: true }, places, seats: new Map() };
    this.#move(() => worlds.sit(seatFor(universe), desk), true);
    this.#player.reportWarnings();
  }

  /**
   * @param {() => void} sit at another desk
   * @param {boolean} hasOpenedLink
   */
  async #move(sit, hasOpenedLink) {
    const left = this.#worlds.desk;
    closeDialogs();
    sit();
    this.#arrive(hasOpenedLink);
    await this.save();
    if (left !== this.#worlds.desk) this.#worlds.freeStored(left);
  }

  /** @param {boolean} hasOpenedLink whether the board is that of the address's link, if it has one */
  #arrive(hasOpenedLink) {
    const player = this.#player;
    this.#arrival = {
      universe: player.universe,
      link: currentLink(),
      revision: player.ask("revision"),
    };
    this.#markDesk(hasOpenedLink);
    if (!hasOpenedLink || !currentLink()) return;
    const options = new URLSearchParams(currentLink());
    player.emit("learn", wantedTool(options));
    if (wantsAutoplay(options)) player.setPlaying(true);
  }

  /** Once the user has made the board their own, the link in the address is no longer to it. */
  #leaveOutdatedLink() {
    const [player, { universe, link, revision } = {}] = [this.#player, this.#arrival];
    if (!link || link !== currentLink() || universe !== player.universe) return;
    if (player.status.board.is_own && player.ask("revision") !== revision) leaveLink();
  }

  #markDesk(hasOpenedLink = false) {
    const { desk } = this.#worlds;
    this.#desks.set(desk.heading.id, desk);
    markEntry({ desk: desk.heading, hasOpenedLink });
    saveDesk(desk.heading, desk.places).catch(ignore);
  }
}

/**
 * @param {OpenDesk["heading"]} heading
 * @returns {Promise<OpenDesk | undefined>}
 */
async function reopened(heading) {
  const stored = await findDesk(heading.id).catch(ignore);
  if (stored?.id === heading.id) return { heading, places: stored.places, seats: new Map() };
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
