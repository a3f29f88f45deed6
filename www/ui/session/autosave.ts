// Queues the shown board for saving when Rust says that a save is due, and before the page closes.

import type { Player } from "../../core/player.js";
import { newKey, nextTimestamp } from "../../saved/database.js";
import { SaveQueue } from "../../saved/save-queue.js";
import type { OpenBoards } from "./open-boards.js";

export class Autosave {
  #queue = new SaveQueue();
  /** Why some work is not being saved. */
  readonly error = this.#queue.error;
  #player: Player;
  #boards: OpenBoards;

  constructor(player: Player, boards: OpenBoards) {
    this.#player = player;
    this.#boards = boards;
    addEventListener("beforeunload", (event) => this.#prepareToClose() || event.preventDefault());
    addEventListener("pagehide", () => this.#prepareToClose());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#prepareToClose() : this.#queue.flush(),
    );
  }

  /** Resolves with whether all of the page's work is stored. */
  saveNow(): Promise<boolean> {
    this.queueIfChanged();
    return this.#queue.flush();
  }

  queueIfChanged(): void {
    const { universe, view } = this.#player;
    const { session } = this.#boards;
    const world = view.spec.name;
    const board = session.open.get(world);
    // The view's revision may lag behind a board that is playing.
    const revision = universe.ask("revision");
    if (board?.universe !== universe || board.queuedRevision === revision || board.isPlaceholder)
      return;
    board.queuedRevision = revision;
    board.isProvisional = false;
    const { number, is_own } = universe.ask("status").board;
    const save = {
      session: session.info,
      world,
      name: view.about.name,
      state: newKey(),
      savedAt: nextTimestamp(),
      writer: `${board.id} ${number}`,
      isOwn: is_own,
      source: board.sources.get(number),
    };
    this.#queue.add(save, universe, (stored) => {
      session.stored[world] = stored;
      board.storedRevision = revision;
    });
  }

  /** Returns whether the page can close without loss. */
  #prepareToClose(): boolean {
    this.queueIfChanged();
    const isSafe = this.#queue.copyToLocalStorage();
    this.#queue.flush();
    return isSafe;
  }
}
