import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";

export function DrawButton(): VNode {
  const { view, dispatch } = usePlayer();
  return (
    <IconButton
      icon="draw"
      label="Draw"
      class="editing draw"
      aria-pressed={view.player.is_pen_out}
      onClick={() => dispatch({ player: "toggle_pen" })}
    />
  );
}
