import type { VNode } from "preact";
import { IconButton } from "../common/icon-button.js";
import { usePlayer } from "../common/player-context.js";

export function PlayButton(): VNode {
  const { view, dispatch } = usePlayer();
  const { is_playing } = view.player;
  return (
    <IconButton
      icon={is_playing ? "pause" : "play"}
      label={is_playing ? "Pause" : "Play"}
      class="primary play"
      onClick={() => dispatch({ player: "toggle_play" })}
    />
  );
}
