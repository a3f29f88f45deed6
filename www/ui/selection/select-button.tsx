import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";
import { toggleSelecting } from "./selection.js";

export function SelectButton(): VNode | null {
  const player = usePlayer();
  if (!player.view.spec.has_patterns) return null;
  return (
    <IconButton
      id="select"
      icon="select"
      label="Select"
      aria-pressed={player.view.tools.is_selecting}
      onClick={() => toggleSelecting(player)}
    />
  );
}
