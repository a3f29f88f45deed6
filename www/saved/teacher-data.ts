// What a teacher has beside a lesson: pasted hand-ins, deleted pages, and the solutions of a file.

import { type IDBPDatabase, openDB } from "idb";
import type { HandInFile, Page, Solution } from "../shim/protocol.js";

export interface HandIns {
  /** The hand-ins that were pasted or typed. */
  text: string;
  files: HandInFile[];
}

export interface DeletedPage {
  page: Page;
  /** The place that the page had in its lesson. */
  index: number;
}

/** Each store is keyed by a lesson's id. */
interface Stores {
  handIns: HandIns;
  deletedPages: DeletedPage[];
  solutions: Solution[];
}

let connection: Promise<IDBPDatabase> | undefined;
/** Values that the database has refused. They last until the page closes. */
const unsaved = new Map<string, unknown>();

async function database(): Promise<IDBPDatabase> {
  connection ??= openDB("lifetank-teaching", 1, {
    upgrade(created) {
      for (const store of ["handIns", "deletedPages", "solutions"])
        created.createObjectStore(store);
    },
  });
  return connection;
}

export async function loadForLesson<Store extends keyof Stores>(
  store: Store,
  lessonId: string,
): Promise<Stores[Store] | undefined> {
  const saved = await database()
    .then((opened) => opened.get(store, lessonId))
    .catch(() => undefined);
  return unsaved.get(`${store} ${lessonId}`) ?? saved;
}

/** Returns whether the value will outlast a reload. */
export async function saveForLesson<Store extends keyof Stores>(
  store: Store,
  lessonId: string,
  value: Stores[Store],
): Promise<boolean> {
  try {
    await (await database()).put(store, value, lessonId);
    unsaved.delete(`${store} ${lessonId}`);
    return true;
  } catch {
    unsaved.set(`${store} ${lessonId}`, value);
    return false;
  }
}
