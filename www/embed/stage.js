// A compact player in some part of this page, which opens one board after another.

import { CompactPlayer } from "./compact-player.js";
import { tellParentOfSolving } from "./parent-messages.js";

/** @import { Origin } from "../core/protocol.js" */

export class Stage {
  #compact;

  /**
   * @param {HTMLElement} host
   * @param {string} appAddress where the full app is, or nothing
   */
  constructor(host, appAddress) {
    const shadow = host.attachShadow({ mode: "open" });
    this.#compact = new CompactPlayer(shadow, { appAddress, onPlayer: tellParentOfSolving });
  }

  /**
   * Gives the board's player, unless it was not opened.
   * @param {Origin} origin
   * @param {URLSearchParams} options
   */
  async open(origin, options) {
    const before = this.#compact.player;
    this.#compact.configure(`${options}`);
    await this.#compact.open(() => origin).catch(() => {});
    return this.#compact.player === before ? undefined : this.#compact.player;
  }

  destroy() {
    this.#compact.destroy();
  }
}
