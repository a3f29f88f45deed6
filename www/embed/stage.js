// A compact player in some part of this page, which opens one board after another.

import { tellParentOfSolving } from "../ui/goal/parent.js";
import { CompactPlayer } from "./compact.js";
import { CANCELLED, Loader } from "./loading.js";

/** @import { Origin } from "../core/protocol.js" */

export class Stage {
  #compact;
  #loader;
  /** Counts the loads, so that a slow one cannot replace a later one. */
  #loads = 0;

  /**
   * @param {HTMLElement} host
   * @param {string} appAddress where the full app is, or nothing
   */
  constructor(host, appAddress) {
    const shadow = host.attachShadow({ mode: "open" });
    this.#compact = new CompactPlayer(shadow, appAddress);
    this.#loader = new Loader(shadow);
  }

  /**
   * Gives the board's player, unless it was not opened.
   * @param {Origin} origin
   * @param {URLSearchParams} options
   */
  async open(origin, options) {
    const [compact, load] = [this.#compact, ++this.#loads];
    try {
      const universe = await this.#loader.load(() => origin);
      if (load !== this.#loads) return void universe?.free();
      if (!universe) return void (compact.player ?? compact.fail(CANCELLED));
      compact.show(universe, options);
      if (compact.player) tellParentOfSolving(compact.player);
      return compact.player;
    } catch (error) {
      if (load === this.#loads) compact.fail(/** @type {Error} */ (error).message);
    }
  }

  destroy() {
    this.#loads++;
    this.#loader.cancel();
    this.#compact.destroy();
  }
}
