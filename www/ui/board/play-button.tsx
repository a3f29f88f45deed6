import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";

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
