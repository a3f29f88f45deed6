// Saves that wait in localStorage, on their way into the database.
//
// A page leaves a save here when it is closing and cannot wait for the database, or when the
// database is full. The first release kept all its autosaves here, in one slot for each tab.

import { Universe } from "../core/engine.js";
import type { BoardSave, SessionInfo } from "../shim/protocol.js";
import { storeBoard } from "./boards.js";
import { keysStartingWith, readStored, removeStored, writeStored } from "./storage.js";

const PENDING_PREFIX = "unsaved:";
const SLOT_PREFIX = "work:";

interface PendingSave {
  save: BoardSave;
  text: string;
  /** The key in localStorage. The saves of one slot share theirs. */
  key: string;
}

/** A pending save as localStorage spells it. */
interface PendingRecord {
  entry: Omit<BoardSave, "session"> & { desk: SessionInfo };
  text: string;
}

interface SlotRecord {
  savedAt: number;
  shown: string;
  links: Record<string, string>;
}

/** Returns whether there was room. */
export function addPendingSave(save: BoardSave, bytes: Uint8Array): boolean {
  const { session, ...rest } = save;
  const text = new TextDecoder().decode(bytes);
  const record: PendingRecord = { entry: { desk: session, ...rest }, text };
  const hasRoom = writeStored(PENDING_PREFIX + save.state, JSON.stringify(record));
  if (hasRoom) deleteSavesSupersededBy(save);
  return hasRoom;
}

export function deletePendingSave(state: string): void {
  removeStored(PENDING_PREFIX + state);
}

export function deleteSavesSupersededBy(later: BoardSave): void {
  const superseded = Universe.ask_static({ superseded_saves: { pending: pendingSaves(), later } });
  for (const state of superseded) deletePendingSave(state);
}

/** Unlike `pendingSaves`, this works before the engine has started. */
export function hasPendingSaves(): boolean {
  return [SLOT_PREFIX, PENDING_PREFIX].flatMap(keysStartingWith).length > 0;
}

/** The saves that wait in localStorage, oldest first. */
export function pendingSaves(): BoardSave[] {
  return readAll().map(({ save }) => save);
}

export function pendingText(state: string): string | undefined {
  return readAll().find(({ save }) => save.state === state)?.text;
}

/** Moves the saves into the database. Any that fail stay, and it rejects if one is the user's own. */
export async function storePendingSaves(): Promise<void> {
  const all = readAll();
  // Each slot repeated the boards of the one before it, and only the last should reach My boards.
  const lastWithText = new Map(all.map(({ save, text }) => [text, save]));
  const failures: (PendingSave & { error: unknown })[] = [];
  for (const { save, text, key } of all) {
    const isOwn = save.isOwn && lastWithText.get(text) === save;
    await storeBoard({ ...save, isOwn }, new TextEncoder().encode(text)).catch((error) =>
      failures.push({ save, text, key, error }),
    );
  }
  for (const { key } of all) if (!failures.some((it) => it.key === key)) removeStored(key);
  for (const { save, error } of failures) if (save.isOwn) throw error;
}

/** The id of the session that is made from the slot which this tab wrote under the first release. */
export function firstReleaseSessionId(): string | undefined {
  return readStored("slot", "sessionStorage") ?? undefined;
}

function readAll(): PendingSave[] {
  const all = [...read(SLOT_PREFIX, fromSlot), ...read(PENDING_PREFIX, fromRecord)];
  return all.sort((a, b) => a.save.savedAt - b.save.savedAt);
}

/** A damaged record is passed over, and stays where it is. */
function read<Json>(
  prefix: string,
  parse: (json: Json, key: string) => PendingSave[],
): PendingSave[] {
  return keysStartingWith(prefix).flatMap((key) => {
    try {
      const saves = parse(JSON.parse(readStored(key) ?? ""), key);
      for (const { save } of saves) throwIfDamaged(save);
      return saves.every(({ text }) => typeof text === "string") ? saves : [];
    } catch {
      return [];
    }
  });
}

/** Rust refuses a whole query if one save in it lacks a field, so each is first tried alone. */
function throwIfDamaged(save: BoardSave): void {
  Universe.ask_static({ superseded_saves: { pending: [], later: save } });
}

function fromRecord({ entry: { desk, ...rest }, text }: PendingRecord, key: string): PendingSave[] {
  return [{ save: { ...rest, session: desk }, text, key }];
}

function fromSlot({ savedAt, shown, links }: SlotRecord, key: string): PendingSave[] {
  const session = { id: key, shown, isVisit: false };
  return Object.entries(links).map(([world, text]) => {
    const writer = `${key} ${world}`;
    const state = `${writer} ${savedAt}`;
    return { save: { session, world, name: "", state, savedAt, writer, isOwn: true }, text, key };
  });
}
