import type { VNode } from "preact";
import { CommandButton, usePlayer } from "../common/index.js";

export function PlayButton(): VNode {
  const { is_playing } = usePlayer().view.player;
  return (
    <CommandButton
      icon={is_playing ? "pause" : "play"}
      label={is_playing ? "Pause" : "Play"}
      class="primary play"
      command={{ player: "toggle_play" }}
    />
  );
}
