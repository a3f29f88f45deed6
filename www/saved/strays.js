// Work that lies in localStorage, on its way into the database.
//
// A page leaves a save here when it is closing and cannot wait for the database, or when the
// database is full. The first release kept all its autosaves here, in slots.

import { store } from "./boards.js";
import { keysStartingWith, readStored, removeStored, writeStored } from "./storage.js";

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
  const text = new TextDecoder().decode(bytes);
  const hasRoom = writeStored(UNSAVED + entry.state, JSON.stringify({ entry, text }));
  if (hasRoom) forgetOutdatedBy(entry);
  return hasRoom;
}

/** @param {Entry} entry one that is in the database */
export function forgetStray(entry) {
  removeStored(UNSAVED + entry.state);
  forgetOutdatedBy(entry);
}

/** @param {string} state */
export function deleteStray(state) {
  removeStored(UNSAVED + state);
}

/** Oldest first. */
export function allStrays() {
  return oldestFirst(readAll());
}

/**
 * What cannot be read, or cannot be stored, stays where it is. It rejects if that is the user's own
 * work.
 */
export async function takeInStrays() {
  const found = readAll();
  const all = oldestFirst(found);
  // Each slot repeated the boards of the one before it.
  const lastWith = new Map(all.map((stray) => [stray.text, stray]));
  /** @type {Map<Stray, unknown>} */
  const errors = new Map();
  for (const stray of all) {
    const isOwn = stray.entry.isOwn && lastWith.get(stray.text) === stray;
    await store({ ...stray.entry, isOwn }, new TextEncoder().encode(stray.text)).catch((error) =>
      errors.set(stray, error),
    );
  }
  for (const { key, strays } of found) if (!strays.some((it) => errors.has(it))) removeStored(key);
  for (const [{ entry }, error] of errors) if (entry.isOwn) throw error;
}

/**
 * Frees the room of earlier saves of the same board.
 * @param {Entry} later
 */
function forgetOutdatedBy(later) {
  for (const { entry } of allStrays()) {
    const isReplaced = entry.isOwn
      ? later.isOwn && (entry.writer === later.writer || entry.state === later.source?.state)
      : entry.desk.id === later.desk.id && entry.world === later.world;
    if (isReplaced && entry.savedAt < later.savedAt) deleteStray(entry.state);
  }
}

function readAll() {
  return [...read(SLOT, straysOfSlot), ...read(UNSAVED, (stray) => [stray])];
}

/** @param {{ strays: Stray[] }[]} found */
function oldestFirst(found) {
  return found.flatMap(({ strays }) => strays).sort((a, b) => a.entry.savedAt - b.entry.savedAt);
}

/** The desk that stands for the slot which this tab wrote under the first release. */
export function deskOfOwnSlot() {
  return readStored("slot", "sessionStorage") ?? undefined;
}

/**
 * @param {string} prefix
 * @param {(json: any, key: string) => Stray[]} straysOf
 */
function read(prefix, straysOf) {
  return keysStartingWith(prefix).flatMap((key) => {
    try {
      const strays = straysOf(JSON.parse(readStored(key) ?? ""), key);
      const isWhole = strays.every(
        ({ entry, text }) => entry.savedAt >= 0 && entry.desk.id && typeof text === "string",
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
