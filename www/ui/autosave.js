// Keeps the work in every tab. Each visit writes a slot of its own, so none overwrites another's.

import { forget, keysStartingWith, recall, remember } from "./storage.js";

/**
 * @typedef {object} Work
 * @property {number} savedAt
 * @property {string} shown the world whose tab was open
 * @property {Record<string, string>} links by world
 */

const PREFIX = "work:";
const MOST_SLOTS = 8;

/** Newest first. */
export function savedWork() {
  return keysStartingWith(PREFIX)
    .flatMap((slot) => {
      const work = parse(recall(slot));
      return work ? [{ slot, ...work }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export class Autosave {
  /** What this tab last saved or, in a new tab, what any did. */
  earlier;
  #slot = "";

  constructor() {
    const all = savedWork();
    const own = all.find(({ slot }) => slot === recall("slot", "sessionStorage"));
    this.earlier = own ?? all.at(0);
    // A duplicated tab inherits the session, so only a reload may take its slot up again.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (own && arrival?.type === "reload") this.#slot = own.slot;
  }

  /** Leaves what was saved so far as it is. */
  startAfresh() {
    this.#slot = "";
  }

  /**
   * Says whether the work was stored.
   * @param {Omit<Work, "savedAt">} work
   */
  save(work) {
    this.#slot ||= PREFIX + Math.random().toString(36).slice(2);
    const text = JSON.stringify({ savedAt: Date.now(), ...work });
    if (!remember(this.#slot, text) && !storeInPlaceOfOldest(this.#slot, text)) return false;
    remember("slot", this.#slot, "sessionStorage");
    for (const { slot } of savedWork().slice(MOST_SLOTS)) forget(slot);
    return true;
  }
}

/**
 * Gives up the oldest visits, though never the newest, if that makes enough room.
 * @param {string} slot
 * @param {string} text
 */
function storeInPlaceOfOldest(slot, text) {
  const others = savedWork().filter((work) => work.slot !== slot);
  const givenUp = [];
  for (const { slot: old } of others.slice(1).reverse()) {
    givenUp.push([old, recall(old) ?? ""]);
    forget(old);
    if (remember(slot, text)) return true;
  }
  for (const [old, work] of givenUp) remember(old, work);
  return false;
}

/**
 * @param {string | null} text
 * @returns {Work | undefined}
 */
function parse(text) {
  try {
    const { savedAt, shown, links } = JSON.parse(text ?? "");
    return typeof links[shown] === "string"
      ? { savedAt: Number(savedAt), shown, links }
      : undefined;
  } catch {
    return undefined;
  }
}
