// The browser's database of saved work. See `docs/internals/stored-formats.md`.

import { openDB } from "idb";

/**
 * @typedef {object} BoardRecord an entry of My boards
 * @property {string} id
 * @property {string} name empty until the user or a pattern gives it one
 * @property {string} world
 * @property {number} savedAt
 * @property {string} state
 * @property {string} writer the board or lesson editor on a page that last saved it
 * @property {boolean} [isWaiting] whether it is only in localStorage, for want of room here
 * @property {{ state: string, isDark: boolean, png: ArrayBuffer }} [picture]
 */
/** @typedef {{ state: string, savedAt: number, board?: string }} Place what a desk holds of a world */
/**
 * @typedef {object} Heading
 * @property {string} id
 * @property {string} shown the world whose tab is open
 * @property {boolean} isVisit whether it began with someone's link
 */
/**
 * What one browser tab shows. `states` repeats those of its places, for the index.
 * @typedef {Heading & { savedAt: number, places: Record<string, Place>, states: string[] }} Desk
 */
/**
 * @typedef {object} Schema
 * @property {{ key: string, value: Uint8Array }} states
 * @property {{ key: string, value: BoardRecord, indexes: { state: string, writer: string } }} boards
 * @property {{ key: string, value: Desk, indexes: { state: string } }} desks
 */
/** @typedef {import("idb").IDBPTransaction<Schema, typeof STORES, "readwrite">} Transaction */

const STORES = /** @type {const} */ (["states", "boards", "desks"]);

/** @type {Promise<import("idb").IDBPDatabase<Schema>> | undefined} */
let opened;

/** @type {Set<Transaction>} */
const underWay = new Set();
let isLeft = false;

// WebKit freezes a page that is left, and an open transaction would then hold up the next page's.
addEventListener("pagehide", () => {
  isLeft = true;
  for (const transaction of underWay) abort(transaction);
});
addEventListener("pageshow", () => {
  isLeft = false;
});

/** It rejects where storage is denied. */
export async function database() {
  opened ??= openDB("lifetank", 1, {
    upgrade(made) {
      made.createObjectStore("states");
      const boards = made.createObjectStore("boards", { keyPath: "id" });
      for (const key of /** @type {const} */ (["state", "writer"])) boards.createIndex(key, key);
      const desks = made.createObjectStore("desks", { keyPath: "id" });
      desks.createIndex("state", "states", { multiEntry: true });
    },
    // The user has cleared the site's data, or a later Lifetank needs another layout.
    blocking: forgetDatabase,
    terminated: forgetDatabase,
  });
  return opened;
}

function forgetDatabase() {
  opened?.then((old) => old.close());
  opened = undefined;
}

/**
 * All of the change is stored, or none.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} change
 */
export async function transact(change) {
  const connection = await database();
  if (isLeft) throw new DOMException("The page was left.", "AbortError");
  const transaction = connection.transaction(STORES, "readwrite");
  underWay.add(transaction);
  const done = transaction.done.finally(() => underWay.delete(transaction));
  try {
    const [result] = await Promise.all([change(transaction), done]);
    return result;
  } catch (error) {
    abort(transaction);
    throw error;
  }
}

/** @param {Transaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It had ended by itself.
  }
}

/**
 * Deletes those of the states that no board and no desk refers to.
 * @param {Transaction} transaction
 * @param {(string | undefined)[]} states
 */
export async function deleteUnusedStates(transaction, states) {
  for (const state of states) {
    if (!state) continue;
    const onBoards = await transaction.objectStore("boards").index("state").count(state);
    const onDesks = await transaction.objectStore("desks").index("state").count(state);
    if (onBoards + onDesks === 0) await transaction.objectStore("states").delete(state);
  }
}

/** `crypto.randomUUID` is missing on pages without HTTPS. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

let latestStamp = 0;

/**
 * The time now, unless the clock has been set back: later work must always have a later stamp.
 * @param {{ savedAt: number }[]} seen records that any further work must follow
 */
export function nextTimestamp(seen = []) {
  for (const { savedAt } of seen) latestStamp = Math.max(latestStamp, savedAt);
  latestStamp = Math.max(Date.now(), latestStamp + 1);
  return latestStamp;
}
