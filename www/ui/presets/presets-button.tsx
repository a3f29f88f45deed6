import type { VNode } from "preact";
import { showDialog } from "../app/open-dialog.js";
import { IconButton, usePlayer } from "../common/index.js";
import { presetsTitle } from "./presets.js";

/** Opens the world's presets, or Life's patterns, from the toolbar of a screen with no side panel. */
export function PresetsButton(): VNode {
  const { spec } = usePlayer().view;
  return (
    <IconButton
      id="starts"
      icon="examples"
      label={spec.has_patterns ? "Patterns" : presetsTitle(spec)}
      aria-haspopup="dialog"
      onClick={() => showDialog(spec.has_patterns ? "library" : "examples")}
    />
  );
}
