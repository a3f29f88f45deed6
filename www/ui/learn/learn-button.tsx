import type { VNode } from "preact";
import { CommandButton, usePlayer } from "../common/index.js";

export function LearnButton(): VNode {
  const { is_open, is_locked } = usePlayer().view.learn_bar;
  return (
    <CommandButton
      icon="learn"
      label="Learn"
      class="learn-toggle"
      aria-pressed={is_open}
      aria-disabled={is_locked}
      command={{ learn_bar: "toggle" }}
    />
  );
}
