// The desk of this browser tab: a board for each world, so that switching loses nothing.

import { fitNewBoard } from "../core/actions.js";
import { device } from "../core/device.js";
import { catalogue, Opening, Universe } from "../core/engine.js";
import { newKey } from "../saved/database.js";
import { keptAs, placeOf } from "../saved/lookup.js";
import { leaveField } from "../shim/focus.js";
import { nameOf } from "./board-names.js";
import { closeDialogs } from "./dialogs.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Origin } from "../core/protocol.js" */
/** @import { BoardRecord, Heading, Place } from "../saved/database.js" */
/** @import { JobRunner } from "../core/job-runner.js" */
/**
 * A universe on the desk.
 * @typedef {object} Seat
 * @property {string} key
 * @property {Universe} universe
 * @property {Map<number, Place>} sources by the number of a board that was opened from storage
 * @property {string} [notedRevision] the last that autosave has seen
 * @property {string} [storedRevision]
 * @property {boolean} [isNew] whether it has yet to be suited to the canvas
 * @property {boolean} [standsIn] whether it merely fills the page until the desk is open
 */
/**
 * @typedef {object} OpenDesk
 * @property {Heading} heading
 * @property {Record<string, Place>} places a world is opened from here when it is first shown
 * @property {Map<string, Seat>} seats
 */

/** @param {string} name */
export function freshUniverse(name) {
  return Universe.from_link(catalogue.worlds.find((tab) => tab.name === name)?.link ?? "");
}

/**
 * @param {Universe} universe
 * @param {Place} [source] where it was stored
 * @returns {Seat}
 */
export function seatFor(universe, source) {
  const sources = new Map(source && [[universe.ask("status").board.number, source]]);
  const revision = source && universe.ask("revision");
  return { key: newKey(), universe, sources, notedRevision: revision, storedRevision: revision };
}

/** @param {Seat | undefined} seat */
export function isStandIn(seat) {
  return Boolean(seat?.standsIn && !seat.universe.ask("status").board.is_own);
}

export class OpenBoards {
  #player;
  #errands;
  /** @type {OpenDesk} */
  session;

  /**
   * @param {Player} player
   * @param {JobRunner} errands
   */
  constructor(player, errands) {
    this.#player = player;
    this.#errands = errands;
    const shown = player.spec.name;
    const seats = new Map([[shown, { ...seatFor(player.universe), standsIn: true }]]);
    this.session = { heading: { id: newKey(), shown, isVisit: true }, places: {}, seats };
  }

  /** Whether the user has yet to be shown a board, or to ask for one. */
  get showsStandIn() {
    return isStandIn(this.session.seats.get(this.#player.spec.name)) && !this.#errands.isBusy;
  }

  stopLoading() {
    this.#errands.cancel();
  }

  /**
   * Opens something in slices. It gives nothing if that is cancelled.
   * @param {string} name as messages call it
   * @param {() => Promise<Origin> | Origin} origin
   */
  read(name, origin) {
    return this.#errands
      .run(`Opening ${name}`, async () => new Opening(await origin()))
      .catch((error) => {
        const { message, needs } = error;
        throw Object.assign(new Error(`Could not open ${name}: ${message}`), { needs });
      });
  }

  /**
   * The same, but a failure is shown and gives nothing too.
   * @param {string} name
   * @param {() => Promise<Origin> | Origin} origin
   */
  load(name, origin) {
    return this.read(name, origin).catch(
      ({ message }) => void this.#player.notices.showError(message),
    );
  }

  /**
   * The desk's seat for a world. There is none if its stored board is not opened; if that is
   * damaged, the next call gives a fresh one.
   * @param {OpenDesk} desk
   * @param {string} world
   * @returns {Promise<Seat | undefined>}
   */
  async seatOf({ seats, places }, world) {
    this.#errands.cancel();
    const [seat, place] = [seats.get(world), places[world]];
    if (seat && !(place && isStandIn(seat))) return Object.assign(seat, { standsIn: false });
    if (!place) return { ...seatFor(freshUniverse(world)), isNew: true };
    const universe = await this.read("your board", () => keptAs(place.state)).catch((error) => {
      delete places[world];
      return void this.#player.notices.showError(error.message);
    });
    return universe && seatFor(universe, place);
  }

  /**
   * Says whether the world is now shown.
   * @param {string} world
   */
  async showWorld(world) {
    const seat = await this.seatOf(this.session, world);
    if (seat) this.sit(seat);
    return Boolean(seat);
  }

  /**
   * Shows a seat, which takes its world's place on the desk.
   * @param {Seat} seat
   * @param {OpenDesk} desk
   */
  sit(seat, desk = this.session) {
    const player = this.#player;
    // What was just typed belongs to the board that is left.
    leaveField(player.canvas);
    // The pause has the board that is left saved as it stands.
    if (seat.universe !== player.universe) player.setPlaying(false);
    const shown = seat.universe.ask("spec").name;
    const old = desk.seats.get(shown);
    this.session = Object.assign(desk, { heading: { ...desk.heading, shown } });
    desk.seats.set(shown, seat);
    // The other may have been saved in this one's place.
    if (old && old !== seat && !isStandIn(old)) seat.notedRevision = undefined;
    if (seat.universe !== player.universe) player.show(seat.universe);
    if (seat.isNew) fitNewBoard(player, player.isPlaying);
    seat.isNew = false;
    if (old !== seat) old?.universe.free();
  }

  /**
   * Puts a loaded universe on its world's board, as an edit that can be undone. Says whether it is
   * there, as the user may cancel the wait for a large board.
   * @param {Universe} loaded
   * @param {Place} [source] where it was stored
   */
  async open(loaded, source) {
    this.#errands.cancel();
    const [player, world] = [this.#player, loaded.ask("spec").name];
    // Undo needs the board that is replaced.
    if (this.#isOnlyStored(world)) await this.showWorld(world);
    if (this.#isOnlyStored(world)) {
      loaded.free();
      return false;
    }
    const taken = this.session.seats.get(world);
    const seat = isStandIn(taken) ? undefined : taken;
    this.sit(seat ?? { ...seatFor(loaded, source), notedRevision: undefined });
    if (seat) {
      player.setPlaying(false);
      player.act((universe) => {
        universe.open(loaded);
        if (source) seat.sources.set(universe.ask("status").board.number, source);
      });
    }
    player.showWarnings();
    player.dispatch({ player: { autoplay: { link: "", device: device() } } });
    return true;
  }

  /**
   * Opens one of My boards, as an edit that can be undone.
   * @param {BoardRecord} board
   */
  async openBoard(board) {
    const universe = await this.load(nameOf(board), () => keptAs(board.state));
    if (!universe) return;
    closeDialogs();
    await this.open(universe, placeOf(board));
  }

  /** @param {string} world */
  #isOnlyStored(world) {
    const seat = this.session.seats.get(world);
    return world in this.session.places && (!seat || isStandIn(seat));
  }

  /**
   * Whether the desk holds this board, in any of its states.
   * @param {BoardRecord} board
   */
  holds({ id, world, state }) {
    const place = this.session.places[world];
    return place?.board ? place.board === id : place?.state === state;
  }

  /** @param {BoardRecord} board one that was deleted, and is not to be saved anew until it is edited */
  disown(board) {
    if (!this.holds(board)) return;
    delete this.session.places[board.world];
    this.session.seats.get(board.world)?.universe.send({ edit: { set_own: false } });
  }

  /** @param {OpenDesk} desk one that is not shown, and can be opened again from storage */
  freeStored({ seats }) {
    for (const [world, seat] of seats) {
      if (seat.storedRevision !== seat.universe.ask("revision") && !isStandIn(seat)) continue;
      seat.universe.free();
      seats.delete(world);
    }
  }
}
