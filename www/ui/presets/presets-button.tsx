import type { VNode } from "preact";
import { DialogButton } from "../app/dialog-button.js";
import { usePlayer } from "../common/index.js";
import { presetsTitle } from "./presets.js";

/** Opens the world's presets, or Life's patterns, from the toolbar of a screen with no side panel. */
export function PresetsButton(): VNode {
  const { spec } = usePlayer().view;
  return (
    <DialogButton
      id="presets-button"
      icon="examples"
      label={spec.has_patterns ? "Patterns" : presetsTitle(spec)}
      dialog={spec.has_patterns ? "library" : "examples"}
    />
  );
}
