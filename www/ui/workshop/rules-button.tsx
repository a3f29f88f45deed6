import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";
import type { RulesPanelState } from "./rules-panel-state.js";

/** Shows and hides the Rules panel, in a world that has written rules. */
export function RulesButton({ state }: { state: RulesPanelState }): VNode | null {
  if (!usePlayer().view.spec.rules_text) return null;
  return (
    <IconButton
      ref={state.button}
      icon="rules"
      label="Rules"
      class="rules-toggle"
      aria-pressed={state.isOpen.value}
      onClick={() => state.toggle()}
    />
  );
}
