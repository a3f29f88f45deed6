// The well-known rules that the explorer offers.

import { Universe } from "../../core/engine.js";
import type { Player } from "../../core/player.js";
import type { NamedRule } from "../../shim/protocol.js";

export function byFamily(rules: NamedRule[]): [family: string, members: NamedRule[]][] {
  const families = [...new Set(rules.map(({ family }) => family))];
  return families.map((family) => [family, rules.filter((rule) => rule.family === family)]);
}

/** Plays a new board that shows off the named rule. With no name, Rust looks for a lively rule. */
export function playRule({ dispatch }: Player, name: string | null, button: HTMLElement): void {
  // On a phone the settings are in the menu, which covers the board.
  button.closest("dialog")?.close();
  dispatch({ edit: { show_rule: { name, seed: Universe.fresh_seed() } } }, { player: "play" });
}
