// Text that was typed into the Rules editor, until a pause in the typing applies it to the world.

import { signal } from "@preact/signals";
import type { Player } from "../../core/player.js";

const PAUSE_MS = 600;

export class TypedRules {
  /** Undefined once the world has all that was typed. */
  readonly pending = signal<string | undefined>();
  #player: Player;
  #timer = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  type(text: string): void {
    clearTimeout(this.#timer);
    this.pending.value = text;
    this.#timer = setTimeout(() => this.apply(), PAUSE_MS);
  }

  /** All that is applied before the next `commit` is one edit for Undo. */
  apply(text = this.pending.value): void {
    this.discard();
    if (text === undefined) return;
    this.#player.dispatch({ edit: { use_control: "rules" } }, { edit: { set: ["rules", text] } });
  }

  commit(text?: string): void {
    this.apply(text);
    this.#player.dispatch({ edit: "finish" });
  }

  discard(): void {
    clearTimeout(this.#timer);
    this.pending.value = undefined;
  }
}
