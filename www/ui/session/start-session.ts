// Starts autosave, and brings back the tab's boards.

import { afterFirstFrame } from "../../core/after-first-frame.js";
import { withTimeout } from "../../core/job.js";
import { PROGRESS_DELAY_MS } from "../../core/notices.js";
import type { Player } from "../../core/player.js";
import { database } from "../../saved/database.js";
import { readSavedWork } from "../../saved/lookup.js";
import { hasPendingSaves } from "../../saved/pending-saves.js";
import { deleteExpiredSessions } from "../../saved/sessions.js";
import { readStored, writeStored } from "../../saved/storage.js";
import type { SavedWork } from "../../shim/protocol.js";
import { mayBeEmbedded, mayHaveLink } from "../address.js";
import { currentEntry } from "../history-entry.js";
import { Autosave } from "./autosave.js";
import { OpenBoards } from "./open-boards.js";
import { SessionHistory } from "./session-history.js";

const HAS_VISITED = "has-visited";

interface StartedSession {
  boards: OpenBoards;
  autosave: Autosave;
  /** Resolves when the page should be shown. A board that opens at once is then the first seen. */
  ready: Promise<unknown>;
}

let earlyRead: Promise<SavedWork> | undefined;

/** Call this before the engine starts, so that the database is opened and read while the wasm compiles. */
export function openDatabaseEarly(): void {
  if (mayBeEmbedded() || !expectsBoard()) return;
  // Pending saves must be stored before the database is read, and storing them needs the engine.
  if (hasPendingSaves()) database().catch(() => {});
  else earlyRead = readSavedWork(currentEntry()?.session.id);
}

/** The player's universe fills the page until the tab's own board or link has been opened. */
export function startSession(player: Player): StartedSession {
  const boards = new OpenBoards(player);
  const autosave = new Autosave(player, boards);
  const sessionHistory = new SessionHistory(player, boards, autosave);
  player.onSaveDue = () => {
    autosave.queueIfChanged();
    sessionHistory.leaveOutdatedLink();
  };

  async function restore(): Promise<void> {
    await sessionHistory.start(earlyRead);
    afterFirstFrame(() => {
      writeStored(HAS_VISITED, "true");
      autosave
        .saveNow()
        .then(deleteExpiredSessions)
        .catch(() => {});
    });
  }

  if (expectsBoard()) return { boards, autosave, ready: withTimeout(PROGRESS_DELAY_MS, restore()) };
  // A first visit need not wait for a database to be created.
  afterFirstFrame(restore);
  return { boards, autosave, ready: Promise.resolve() };
}

/** Whether there may be another board to show than a new one. */
function expectsBoard(): boolean {
  return mayHaveLink() || Boolean(readStored(HAS_VISITED));
}
