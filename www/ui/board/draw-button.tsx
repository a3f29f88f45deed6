import type { VNode } from "preact";
import { IconButton } from "../common/icon-button.js";
import { usePlayer } from "../common/player-context.js";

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
