// The tabs. Each world keeps its own universe, so switching loses nothing.

import { catalogue, Universe } from "../core/engine.js";
import { byId, element, wasClicked } from "./dom.js";

/** @import { Player } from "../core/player.js" */

/** @param {string} name */
export function freshUniverse(name) {
  return Universe.from_link(catalogue.worlds.find((tab) => tab.name === name)?.link ?? "");
}

export class Worlds {
  #player;
  /** @type {Map<string, Universe>} */
  #universes = new Map();

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#universes.set(player.spec.name, player.universe);
  }

  /** @param {string} name */
  show(name) {
    const universe = this.#universes.get(name) ?? freshUniverse(name);
    this.#universes.set(name, universe);
    if (universe !== this.#player.universe) this.#player.show(universe);
  }

  /**
   * Puts a loaded universe on its world's board, as an edit that can be undone.
   * @param {Universe} loaded
   */
  open(loaded) {
    const player = this.#player;
    this.show(loaded.ask("spec").name);
    player.setPlaying(false);
    player.act((universe) => universe.open(loaded));
    player.reportWarnings();
  }

  /** @param {Universe} universe in place of its world's, with no way back */
  adopt(universe) {
    const { name } = universe.ask("spec");
    const old = this.#universes.get(name);
    this.#universes.set(name, universe);
    this.#player.show(universe);
    old?.free();
  }

  /** Each world's name, and its universe. */
  all() {
    return [...this.#universes];
  }

  edits() {
    return this.all().reduce((sum, [, universe]) => sum + universe.ask("status").edits, 0);
  }
}

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
export function mountTabs(player, worlds) {
  const tabs = catalogue.worlds.map(({ name, title }, index) => {
    const tab = element("button", { type: "button", role: "tab", id: `tab-${name}` }, title);
    tab.setAttribute("aria-controls", "stage");
    tab.onclick = () => worlds.show(name);
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      // After a click on a tab, the arrows are more useful for scrolling its board.
      if (to === undefined || wasClicked(tab)) return;
      event.preventDefault();
      tabs.at(to % tabs.length)?.focus();
      tabs.at(to % tabs.length)?.click();
    };
    return tab;
  });
  byId("tabs").append(...tabs);
  player.on("world", () => {
    tabs.forEach((tab, index) => {
      const isShown = catalogue.worlds[index].name === player.spec.name;
      tab.ariaSelected = `${isShown}`;
      tab.tabIndex = isShown ? 0 : -1;
    });
    byId("stage").setAttribute("aria-labelledby", `tab-${player.spec.name}`);
  });
}
