// Reads and writes the tabs' sessions. src/session/ explains them, and makes the decisions.

import { Universe } from "../core/engine.js";
import type { SessionInfo, StoredSession } from "../shim/protocol.js";
import {
  type BoardRefs,
  deleteUnusedStates,
  nextTimestamp,
  SESSIONS,
  type SessionRecord,
  type Transaction,
  transact,
} from "./database.js";

export function allSessions(): Promise<StoredSession[]> {
  return transact(readAll);
}

export function saveSession(info: SessionInfo, boards: BoardRefs): Promise<void> {
  const savedAt = nextTimestamp();
  return transact((transaction) => mergeSession(transaction, { info, savedAt, boards }));
}

/** Merges a session into its stored form. Boards whose state has been deleted are left out. */
export async function mergeSession(
  transaction: Transaction,
  session: StoredSession,
): Promise<void> {
  const record = await transaction.objectStore(SESSIONS).get(session.info.id);
  const boards: BoardRefs = {};
  for (const [world, board] of Object.entries(session.boards))
    if (await transaction.objectStore("states").count(board.state)) boards[world] = board;
  const stored = record ? fromRecord(record) : null;
  const merged = Universe.ask_static({ merged_session: { stored, saved: { ...session, boards } } });
  await transaction.objectStore(SESSIONS).put(toRecord(merged));
  await deleteUnusedStates(transaction, record?.states ?? []);
}

export async function removeFromSessions(transaction: Transaction, boardId: string): Promise<void> {
  for (const session of await sessionsHolding(transaction, boardId)) {
    const others = Object.entries(session.boards).filter(([, { board }]) => board !== boardId);
    const boards = Object.fromEntries(others);
    await transaction.objectStore(SESSIONS).put(toRecord({ ...session, boards }));
    await deleteUnusedStates(transaction, statesOf(session));
  }
}

export async function deleteSessionsHolding(
  transaction: Transaction,
  boardId: string,
): Promise<void> {
  for (const session of await sessionsHolding(transaction, boardId))
    await deleteSession(transaction, session);
}

export function deleteExpiredSessions(): Promise<void> {
  return transact(async (transaction) => {
    const sessions = await readAll(transaction);
    const expired = Universe.ask_static({ expired_sessions: { sessions, now: Date.now() } });
    for (const session of sessions)
      if (expired.includes(session.info.id)) await deleteSession(transaction, session);
  });
}

async function readAll(transaction: Transaction): Promise<StoredSession[]> {
  return (await transaction.objectStore(SESSIONS).getAll()).map(fromRecord);
}

async function sessionsHolding(
  transaction: Transaction,
  boardId: string,
): Promise<StoredSession[]> {
  const sessions = await readAll(transaction);
  return sessions.filter(({ boards }) => Object.values(boards).some((it) => it.board === boardId));
}

async function deleteSession(transaction: Transaction, session: StoredSession): Promise<void> {
  await transaction.objectStore(SESSIONS).delete(session.info.id);
  await deleteUnusedStates(transaction, statesOf(session));
}

function statesOf({ boards }: StoredSession): string[] {
  return Object.values(boards).map(({ state }) => state);
}

function fromRecord({ id, shown, isVisit, savedAt, places }: SessionRecord): StoredSession {
  return { info: { id, shown, isVisit }, savedAt, boards: places };
}

function toRecord(session: StoredSession): SessionRecord {
  const { info, savedAt, boards } = session;
  return { ...info, savedAt, places: boards, states: statesOf(session) };
}
