// What a teacher has beside a lesson: pasted hand-ins, deleted pages, and the solutions of a file.

import { openDB } from "idb";

/** @import { Page, HandInFile, Solution } from "../core/protocol.js" */
/**
 * Each store is keyed by a lesson's id.
 * @typedef {object} Stores
 * @property {{ text: string, files: HandInFile[] }} handIns
 * @property {{ page: Page, index: number }[]} deletedPages each with the place that it had
 * @property {Solution[]} solutions
 */

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;
/** @type {Map<string, unknown>} what the database has refused, which lasts until the page closes */
const unsaved = new Map();

async function database() {
  opened ??= openDB("lifetank-teaching", 1, {
    upgrade(made) {
      for (const store of ["handIns", "deletedPages", "solutions"]) made.createObjectStore(store);
    },
  });
  return opened;
}

/**
 * @template {keyof Stores} Store
 * @param {Store} store
 * @param {string} lessonId
 * @returns {Promise<Stores[Store] | undefined>}
 */
export async function loadForLesson(store, lessonId) {
  const stored = database().then((connection) => connection.get(store, lessonId));
  const saved = await stored.catch(() => undefined);
  return unsaved.get(`${store} ${lessonId}`) ?? saved;
}

/**
 * Says whether the value will outlast a reload.
 * @template {keyof Stores} Store
 * @param {Store} store
 * @param {string} lessonId
 * @param {Stores[Store]} value
 */
export async function saveForLesson(store, lessonId, value) {
  try {
    await (await database()).put(store, value, lessonId);
    unsaved.delete(`${store} ${lessonId}`);
    return true;
  } catch {
    unsaved.set(`${store} ${lessonId}`, value);
    return false;
  }
}
