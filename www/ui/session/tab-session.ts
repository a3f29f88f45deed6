// A session as the page holds it in memory. src/session/ explains sessions.

import { catalogue, Universe } from "../../core/engine.js";
import { type BoardRefs, newKey } from "../../saved/database.js";
import type { SessionInfo, StoredBoardRef } from "../../shim/protocol.js";

export interface TabSession {
  info: SessionInfo;
  /** A world's board is opened from here when that world is first shown. */
  stored: BoardRefs;
  /** The boards that are in memory, by world. */
  open: Map<string, OpenBoard>;
}

/** The universe in which a session shows one world, and how much of it has been saved. */
export class OpenBoard {
  readonly id = newKey();
  readonly universe: Universe;
  /** Where each board that was opened from storage came from, by its number within the universe. */
  readonly sources = new Map<number, StoredBoardRef>();
  /** The last revision that autosave has queued. Clearing this has the board saved again. */
  queuedRevision: string | undefined;
  storedRevision: string | undefined;
  /** Whether the board has yet to be sized for the canvas. */
  needsFitting = false;
  /** Whether the board was made only to fill the page while the session is looked for. */
  isProvisional = false;

  constructor(universe: Universe, source?: StoredBoardRef) {
    this.universe = universe;
    if (!source) return;
    this.setSource(source);
    this.queuedRevision = this.storedRevision = universe.ask("revision");
  }

  /** A provisional board that the user has not drawn on is never saved, and may be replaced. */
  get isPlaceholder(): boolean {
    return this.isProvisional && !this.universe.ask("status").board.is_own;
  }

  /** Records where the universe's present board was opened from. */
  setSource(source: StoredBoardRef): void {
    this.sources.set(this.universe.ask("status").board.number, source);
  }
}

export function newSession(info: SessionInfo, stored: BoardRefs): TabSession {
  return { info, stored, open: new Map() };
}

/** The first board that the app shows of a world. */
export function newUniverse(world: string): Universe {
  return Universe.from_link(catalogue.worlds.find(({ name }) => name === world)?.link ?? "");
}

/** Frees the boards of a session that is not shown, if they can be opened again from storage. */
export function freeStoredBoards({ open }: TabSession): void {
  for (const [world, { universe, storedRevision, isPlaceholder }] of open) {
    if (storedRevision !== universe.ask("revision") && !isPlaceholder) continue;
    universe.free();
    open.delete(world);
  }
}
