// What each browser tab shows. A tab has a desk of its own, so that no other can change it.

import { deleteUnusedStates, nextTimestamp, transact } from "./database.js";

/** @import { Desk, Heading, Place, Transaction } from "./database.js" */

/** What the user made is in My boards too, so an old desk can go. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export function allDesks() {
  return transact((transaction) => transaction.objectStore("desks").getAll());
}

/**
 * Stores the heading, and those of the places for which the desk has no later one.
 * @param {Transaction} transaction
 * @param {Heading} heading
 * @param {Record<string, Place>} places
 * @param {number} savedAt
 */
export async function putDesk(transaction, heading, places, savedAt) {
  const old = await transaction.objectStore("desks").get(heading.id);
  const latest = old && old.savedAt > savedAt ? old : { ...heading, savedAt };
  const merged = { ...old?.places };
  for (const [world, place] of Object.entries(places)) {
    const isThere = (await transaction.objectStore("states").count(place.state)) > 0;
    if (isThere && place.savedAt >= (merged[world]?.savedAt ?? 0)) merged[world] = place;
  }
  await setPlaces(transaction, { ...latest, places: merged, states: old?.states ?? [] });
}

/**
 * @param {Heading} heading
 * @param {Record<string, Place>} places
 */
export function saveDesk(heading, places) {
  const now = nextTimestamp();
  return transact((transaction) => putDesk(transaction, heading, places, now));
}

/**
 * Takes a board off every desk.
 * @param {Transaction} transaction
 * @param {string} board
 */
export async function clearFromDesks(transaction, board) {
  for (const desk of await transaction.objectStore("desks").getAll()) {
    const others = Object.entries(desk.places).filter(([, place]) => place.board !== board);
    if (others.length < Object.keys(desk.places).length)
      await setPlaces(transaction, { ...desk, places: Object.fromEntries(others) });
  }
}

/**
 * @param {Transaction} transaction
 * @param {string} board
 */
export async function dropDesksHolding(transaction, board) {
  for (const desk of await transaction.objectStore("desks").getAll()) {
    if (Object.values(desk.places).some((place) => place.board === board))
      await dropDesk(transaction, desk);
  }
}

export function dropOldDesks() {
  return transact(async (transaction) => {
    const desks = await transaction.objectStore("desks").getAll();
    const home = homeAmong(desks);
    for (const desk of desks) {
      if (desk === home || desk.savedAt > Date.now() - KEPT_MS) continue;
      await dropDesk(transaction, desk);
    }
  });
}

/**
 * @param {Transaction} transaction
 * @param {Desk} desk
 */
async function dropDesk(transaction, desk) {
  await transaction.objectStore("desks").delete(desk.id);
  await deleteUnusedStates(transaction, desk.states);
}

/**
 * @param {Transaction} transaction
 * @param {Desk} desk whose `states` are still those of its earlier places
 */
async function setPlaces(transaction, desk) {
  const states = Object.values(desk.places).map(({ state }) => state);
  await transaction.objectStore("desks").put({ ...desk, states });
  await deleteUnusedStates(transaction, desk.states);
}

/**
 * The desk that the app opens with: the latest that did not begin with a link.
 * @param {Desk[]} desks
 */
export function homeAmong(desks) {
  return desks
    .filter(({ isVisit }) => !isVisit)
    .sort((a, b) => b.savedAt - a.savedAt)
    .at(0);
}
