// The pattern library: a dialog of cards to search, open and stamp.

import { catalogue, Universe } from "../core/engine.js";
import { closeDialogs } from "./dialogs.js";
import { byId, element, setText } from "./dom.js";
import { icon } from "./icons.js";
import { floatStamp } from "./selection.js";
import { sketched } from "./sketch.js";

/** @import { Card } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { OpenBoards } from "./worlds.js" */

const ALL_KINDS = "All";
/** A thumbnail spans at least this many cells, so that small patterns look small. */
const SMALLEST_SPAN = 7;

/**
 * @param {Player} player
 * @param {OpenBoards} boards
 */
export function mountLibrary(player, boards) {
  /** @param {string} name */
  function open(name) {
    closeDialogs();
    boards.open(player.universe.derive({ library: name }));
  }

  /** @param {string} name */
  async function stamp(name) {
    if (player.spec.has_patterns || (await boards.showWorld(catalogue.worlds[0].name)))
      floatStamp(player, { take_stamp: name });
  }

  const build = () => mountCards((card) => cardElement(card, open, stamp));
  byId("library").addEventListener("opening", build, { once: true });
}

/**
 * @param {(card: Card) => HTMLElement} show
 */
function mountCards(show) {
  const search = byId("library-search", HTMLInputElement);
  const items = Universe.ask_static("cards").map((card) => ({ ...card, item: show(card) }));
  const kinds = [ALL_KINDS, ...new Set(items.map(({ kind }) => kind))];
  const chips = kinds.map((kind) =>
    element("button", { type: "button", onclick: () => filter(kind) }, kind),
  );

  /** @param {string} chosen */
  function filter(chosen) {
    const found = Universe.ask_static({ search: { text: search.value } });
    for (const { name, kind, item } of items) {
      const isOfKind = chosen === ALL_KINDS || chosen === kind;
      item.hidden = !isOfKind || !found.includes(name);
    }
    for (const chip of chips) chip.ariaPressed = `${chip.textContent === chosen}`;
    const count = items.filter(({ item }) => !item.hidden).length;
    setText(byId("library-count"), `${count || "No"} ${count === 1 ? "pattern" : "patterns"}`);
    byId("library-cards").scrollTop = 0;
  }

  search.oninput = () => filter(ALL_KINDS);
  byId("library-kinds").append(...chips);
  byId("library-cards").append(...items.map(({ item }) => item));
  filter(ALL_KINDS);
}

/**
 * @param {Card} card
 * @param {(name: string) => void} open
 * @param {(name: string) => void} stamp
 */
function cardElement(card, open, stamp) {
  const { name, claim, sentence, credit, rule } = card;
  /** @type {(picture: "open" | "stamp", label: string, action: typeof open) => HTMLElement} */
  const button = (picture, label, action) =>
    element(
      "button",
      { type: "button", ariaLabel: `${label} ${name}`, onclick: () => action(name) },
      icon(picture),
      label,
    );
  const words = element(
    "div",
    {},
    element("h3", {}, name),
    element("p", { className: "claim" }, rule ? `${claim}, in ${rule}` : claim),
    element("p", {}, sentence),
    element("small", {}, credit ?? ""),
  );
  const actions = [button("open", "Open", open), button("stamp", "Stamp", stamp)];
  return element(
    "li",
    {},
    sketched(card.sketch, 1.25, SMALLEST_SPAN),
    words,
    element("div", { className: "uses" }, ...actions),
  );
}
