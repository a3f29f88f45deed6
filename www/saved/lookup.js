// Finds saved work, in the database or still waiting in localStorage for room there.

import { allBoards } from "./boards.js";
import { database, nextTimestamp } from "./database.js";
import { allDesks, homeAmong } from "./desks.js";
import { LESSON, pendingLessons } from "./lessons.js";
import { allStrays } from "./strays.js";

/** @import { Origin } from "../core/protocol.js" */
/** @import { BoardRecord, Desk, Place } from "./database.js" */

/** @param {string} state */
export async function stateBytes(state) {
  const stray = allStrays().find(({ entry }) => entry.state === state);
  const bytes = stray
    ? new TextEncoder().encode(stray.text)
    : await (await database()).get("states", state);
  if (!bytes) throw new Error("it has been deleted, or changed in another tab");
  return bytes;
}

/**
 * @param {string} state
 * @returns {Promise<Origin>}
 */
export async function keptAs(state) {
  return { storage: await stateBytes(state) };
}

/**
 * All of My boards, newest first. It rejects if storage is denied and nothing is waiting.
 * @returns {Promise<BoardRecord[]>}
 */
export async function listBoards() {
  /** @type {BoardRecord[]} */
  const waiting = ownWaitingEntries().map(({ state, name, world, savedAt, writer }) => {
    return { id: state, name, world, savedAt, state, writer, isWaiting: true };
  });
  waiting.push(...pendingLessons());
  const stored = await allBoards().catch((error) => {
    if (waiting.length === 0) throw error;
    return [];
  });
  const unstored = waiting.filter(({ state }) => !stored.some((board) => board.state === state));
  return [...unstored, ...stored].sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * The desk with this id. Failing that, it is the latest that did not begin with a link, with each
 * of its boards as the user last left it in any tab.
 * @param {string | undefined} id
 * @returns {Promise<Desk | undefined>}
 */
export async function findDesk(id) {
  const desks = withWaitingSaves(await allDesks().catch(() => []));
  nextTimestamp(desks);
  const named = desks.find((desk) => desk.id === id);
  const desk = named ?? homeAmong(desks);
  if (!desk) return undefined;
  // A desk that was stored while its board was waiting has no place for that board.
  const waiting = ownWaitingEntries().map(({ world, state, savedAt }) => [
    world,
    { state, savedAt },
  ]);
  /** @type {Record<string, Place>} */
  const places = { ...Object.fromEntries(waiting), ...desk.places };
  for (const board of named ? [] : await allBoards().catch(() => []))
    if (isLaterVersion(board, places)) places[board.world] = placeOf(board);
  return { ...desk, places };
}

/**
 * The user's newest board that these places lack, if it is a later version of one of theirs, or was
 * worked on after the time `since`.
 * @param {Record<string, Place>} places
 * @param {number} since
 */
export async function findLaterBoard(places, since) {
  /** @type {(board: BoardRecord) => boolean} */
  const isOtherWork = ({ world, state, savedAt, writer }) =>
    // A duplicate or a restored board has no writer until someone works on it.
    world !== LESSON && writer !== "" && savedAt > since && state !== places[world]?.state;
  return (await listBoards()).find((board) => isLaterVersion(board, places) || isOtherWork(board));
}

/**
 * @param {BoardRecord} board
 * @returns {Place}
 */
export function placeOf({ id, state, savedAt, isWaiting }) {
  return { state, savedAt, board: isWaiting ? undefined : id };
}

/**
 * @param {BoardRecord} board
 * @param {Record<string, Place>} places
 */
function isLaterVersion({ id, world, savedAt }, places) {
  return places[world]?.board === id && savedAt > places[world].savedAt;
}

function ownWaitingEntries() {
  return allStrays().flatMap(({ entry }) => (entry.isOwn ? entry : []));
}

/**
 * The desks as they will be once the waiting saves are stored.
 * @param {Desk[]} stored
 */
function withWaitingSaves(stored) {
  const desks = new Map(stored.map((desk) => [desk.id, desk]));
  for (const { entry } of allStrays()) {
    const { desk: heading, world, state, savedAt } = entry;
    const old = desks.get(heading.id);
    // A desk that could not be stored began as a copy of the one that the app opens with.
    const places = { ...(old ?? homeAmong([...desks.values()]))?.places };
    if (!old?.places[world] || old.places[world].savedAt < savedAt)
      places[world] = { state, savedAt };
    const latest = old && old.savedAt > savedAt ? old : { ...heading, savedAt, states: [] };
    desks.set(heading.id, { ...latest, places });
  }
  return [...desks.values()];
}
