import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";
import { PresetCards } from "./preset-cards.js";
import { presetOfRun } from "./presets.js";

/** The presets in the panel, with a note on the one that the run began as. */
export function PresetsGroup(): VNode {
  const { view } = usePlayer();
  // The Workshop has too many presets for the panel.
  const isShown = view.spec.presets.length > 0 && !view.spec.rules_text;
  return (
    <details class="group" id="presets" open hidden={!isShown}>
      <summary>Presets</summary>
      {isShown && <PresetCards />}
      <p class="help" aria-live="polite">
        {presetOfRun(view)?.help ?? ""}
      </p>
    </details>
  );
}
