// A world's ready-made runs.

import { fitNewBoard } from "../../core/actions.js";
import { Universe } from "../../core/engine.js";
import type { Player } from "../../core/player.js";
import type { Preset, Spec, ViewState } from "../../shim/protocol.js";

export function startPreset(player: Player, name: string): void {
  if (player.dispatch({ edit: { start_preset: { name, seed: Universe.fresh_seed() } } }))
    fitNewBoard(player, player.view.player.is_playing);
}

/** The preset that the run began as. */
export function presetOfRun({ spec, preset }: ViewState): Preset | undefined {
  return spec.presets.find(({ name }) => name === preset);
}

/** What a world calls its presets. */
export function presetsTitle({ rules_text }: Spec): string {
  return rules_text ? "Examples" : "Presets";
}
