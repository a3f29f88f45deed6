// My boards: what the user has made, until they delete it.

import { database, deleteUnusedStates, newKey, nextTimestamp, transact } from "./database.js";
import { clearFromDesks, dropDesksHolding, putDesk } from "./desks.js";

/** @import { BoardRecord, Heading, Place, Transaction } from "./database.js" */
/**
 * One state of one board on a page.
 * @typedef {object} Entry
 * @property {Heading} desk
 * @property {string} world
 * @property {string} name
 * @property {string} state a new key
 * @property {number} savedAt
 * @property {string} writer the same for every state of that board on that page
 * @property {boolean} isOwn
 * @property {Place} [source] what it was opened from
 */

/**
 * Puts a state on its desk and, if it is the user's own, among their boards. Doing so twice is
 * harmless. Returns its place.
 * @param {Entry} entry
 * @param {Uint8Array} bytes
 */
export function store(entry, bytes) {
  const { desk, world, state, savedAt } = entry;
  return transact(async (transaction) => {
    await transaction.objectStore("states").put(bytes, state);
    const board = entry.isOwn ? await putBoard(transaction, entry) : undefined;
    const place = { state, savedAt, board };
    await putDesk(transaction, desk, { [world]: place }, savedAt);
    await deleteUnusedStates(transaction, [state]);
    return place;
  });
}

/** Newest first. */
export async function allBoards() {
  const boards = await (await database()).getAll("boards");
  nextTimestamp(boards);
  return boards.sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * @param {string} id
 * @param {(board: BoardRecord) => Partial<BoardRecord>} changes with another id, they make a copy
 */
export function changeBoard(id, changes) {
  return transact(async (transaction) => {
    const board = await transaction.objectStore("boards").get(id);
    if (board) await transaction.objectStore("boards").put({ ...board, ...changes(board) });
  });
}

/**
 * @param {string} id
 * @param {string} name
 */
export function duplicateBoard(id, name) {
  return changeBoard(id, () => ({ id: newKey(), writer: "", name, savedAt: nextTimestamp() }));
}

/** @param {string} id */
export function deleteBoard(id) {
  /** @param {typeof clearFromDesks} clear */
  const remove = (clear) =>
    transact(async (transaction) => {
      const board = await transaction.objectStore("boards").get(id);
      await transaction.objectStore("boards").delete(id);
      await clear(transaction, id);
      await deleteUnusedStates(transaction, [board?.state]);
    });
  // A full database refuses to rewrite a desk, but not to delete one.
  return remove(clearFromDesks).catch(() => remove(dropDesksHolding));
}

/**
 * A board that another tab has changed in the meantime is left alone, and this becomes a new one.
 * @param {Transaction} transaction
 * @param {Entry} entry
 */
async function putBoard(transaction, { world, name, state, savedAt, writer, source }) {
  const boards = transaction.objectStore("boards");
  // A state that was opened while it waited in localStorage had no board yet.
  const origin =
    source &&
    (await (source.board ? boards.get(source.board) : boards.index("state").get(source.state)));
  const untouched = origin?.state === source?.state ? origin : undefined;
  const old = (await boards.index("writer").get(writer)) ?? untouched;
  if (old && old.savedAt > savedAt) return old.id;
  const board = old ?? { id: newKey(), world, name: origin?.name || name };
  await boards.put({ ...board, state, savedAt, writer });
  await deleteUnusedStates(transaction, [old?.state]);
  return board.id;
}
