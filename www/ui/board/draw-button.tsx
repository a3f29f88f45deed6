import type { VNode } from "preact";
import { CommandButton, usePlayer } from "../common/index.js";

export function DrawButton(): VNode {
  const { view } = usePlayer();
  return (
    <CommandButton
      icon="draw"
      label="Draw"
      class="editing draw"
      aria-pressed={view.player.is_pen_out}
      command={{ player: "toggle_pen" }}
    />
  );
}
