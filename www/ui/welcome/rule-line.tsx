import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";
import { useIsWelcoming } from "./welcome-state.js";

/** The board's rule in words, for a newcomer. */
export function RuleLine(): VNode | null {
  const { view } = usePlayer();
  return useIsWelcoming() ? <p class="rule-line">{view.settings.rule.help}</p> : null;
}
