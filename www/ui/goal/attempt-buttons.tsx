import type { VNode } from "preact";
import { device } from "../../core/device.js";
import type { Player } from "../../core/player.js";
import type { GoalStatus } from "../../shim/protocol.js";
import { UndoButton } from "../board/undo-button.js";
import { Button, CommandButton, classes, usePlayer } from "../common/index.js";

/** What is left of a student's budget, with Undo, Start over and Try. */
export function AttemptButtons({ goal }: { goal: GoalStatus }): VNode {
  const player = usePlayer();
  const isOverspent = goal.allowances.some(([, isOver]) => isOver);
  const isTrying = goal.judged_at !== null;

  function tryOrSkip(event: MouseEvent): void {
    // The second click of a double click on Try would land on Skip ahead.
    if (event.detail > 1) return;
    if (isTrying) skipToOutcome(player);
    else tryGoal(player);
  }

  return (
    <div class="goal-buttons">
      <p class={classes("budget", { overspent: isOverspent })} aria-live="polite">
        {goal.allowances.map(([text]) => text).join(" · ")}
      </p>
      <UndoButton />
      <CommandButton
        icon="restore"
        label="Start over"
        class="icon-only"
        command={{ goal: "start_over" }}
      />
      <Button class="primary" onClick={tryOrSkip}>
        {isTrying ? "Skip ahead" : "Try"}
      </Button>
    </div>
  );
}

async function tryGoal(player: Player): Promise<void> {
  if (!(await player.runTask("try"))) return;
  if (device().prefers_reduced_motion) skipToOutcome(player);
  else player.dispatch({ player: "play" });
}

function skipToOutcome({ view, runTask }: Player): void {
  const generation = view.goal?.judged_at;
  if (generation) runTask({ go_to: `${generation}` });
}
