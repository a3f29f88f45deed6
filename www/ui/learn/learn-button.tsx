import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";

export function LearnButton(): VNode {
  const { view, dispatch } = usePlayer();
  const { is_open, is_locked } = view.learn_bar;
  return (
    <IconButton
      icon="learn"
      label="Learn"
      class="learn-toggle"
      aria-pressed={is_open}
      aria-disabled={is_locked}
      onClick={() => dispatch({ learn_bar: "toggle" })}
    />
  );
}
