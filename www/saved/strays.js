// Work that lies in localStorage, on its way into the database.
//
// A page that is closing cannot wait for the database, so it leaves its last changes here. The first
// release kept all its autosaves here, in slots.

import { store } from "./boards.js";
import { forget, keysStartingWith, recall, remember } from "./storage.js";

/** @import { Entry } from "./boards.js" */
/** @typedef {{ entry: Entry, text: string }} Stray */

const UNSAVED = "unsaved:";
const SLOT = "work:";

/**
 * Says whether there was room.
 * @param {Entry} entry
 * @param {Uint8Array} bytes
 */
export function leaveStray(entry, bytes) {
  return remember(
    UNSAVED + entry.state,
    JSON.stringify({ entry, text: new TextDecoder().decode(bytes) }),
  );
}

/** @param {Entry} entry */
export function forgetStray(entry) {
  forget(UNSAVED + entry.state);
}

/** What cannot be read, or cannot be stored, stays where it is. */
export async function takeInStrays() {
  const found = [...read(SLOT, straysOfSlot), ...read(UNSAVED, (stray) => [stray])];
  const all = found
    .flatMap(({ strays }) => strays)
    .sort((a, b) => a.entry.savedAt - b.entry.savedAt);
  // Each slot repeated the boards of the one before it.
  const lastWith = new Map(all.map((stray) => [stray.text, stray]));
  for (const stray of all) {
    const isOwn = stray.entry.isOwn && lastWith.get(stray.text) === stray;
    await store({ ...stray.entry, isOwn }, new TextEncoder().encode(stray.text));
  }
  for (const { key } of found) forget(key);
}

/** The desk that stands for the slot which this tab wrote under the first release. */
export function deskOfOwnSlot() {
  return recall("slot", "sessionStorage") ?? undefined;
}

/**
 * @param {string} prefix
 * @param {(json: any, key: string) => Stray[]} straysOf
 */
function read(prefix, straysOf) {
  return keysStartingWith(prefix).flatMap((key) => {
    try {
      const strays = straysOf(JSON.parse(recall(key) ?? ""), key);
      const isWhole = strays.every(
        ({ entry, text }) => entry.savedAt >= 0 && typeof text === "string",
      );
      return isWhole ? { key, strays } : [];
    } catch {
      return [];
    }
  });
}

/**
 * @param {{ savedAt: number, shown: string, links: Record<string, string> }} slot
 * @param {string} id
 * @returns {Stray[]}
 */
function straysOfSlot({ savedAt, shown, links }, id) {
  return Object.entries(links).map(([world, text]) => {
    const [desk, writer] = [{ id, shown, isVisit: false }, `${id} ${world}`];
    return {
      entry: { desk, world, name: "", state: `${writer} ${savedAt}`, savedAt, writer, isOwn: true },
      text,
    };
  });
}
