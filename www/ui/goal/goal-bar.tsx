import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GoalStatus } from "../../shim/protocol.js";
import { asSentence, usePlayer } from "../common/index.js";
import { AttemptButtons } from "./attempt-buttons.js";
import { StudentTools } from "./student-tools.js";

/** The bar of a board that has a goal: the task, the student's tools, Try, and the outcome. */
export function GoalBar({ children }: { children?: ComponentChildren }): VNode | null {
  const { view, dispatch, canvas } = usePlayer();
  const { goal } = view;

  function dropStampOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !view.status.is_attempting_goal || !view.tools.has_stamp) return;
    // Escape would otherwise close a lesson too.
    event.preventDefault();
    dispatch({ tool: "switch_to_pen" });
  }

  useLayoutEffect(() => {
    canvas.addEventListener("keydown", dropStampOnEscape);
    return () => canvas.removeEventListener("keydown", dropStampOnEscape);
  }, [canvas]);

  if (!goal) return null;
  return (
    <div
      class="goal-bar"
      role="group"
      aria-label="Goal"
      data-outcome={goal.result || goal.problem ? `${Boolean(goal.result?.is_met)}` : ""}
      onKeyDown={dropStampOnEscape}
    >
      <div class="goal-text">
        <p class="task">{goal.task}</p>
        <p class="outcome" role="status">
          {outcomeOf(goal)}
        </p>
      </div>
      {goal.is_attempting && <StudentTools goal={goal} />}
      {goal.is_attempting && <AttemptButtons goal={goal} />}
      {children}
    </div>
  );
}

function outcomeOf({ problem, result, judged_at, hint }: GoalStatus): string {
  if (problem) return asSentence(problem);
  if (result) return result.sentences.join(" ");
  return judged_at === null ? hint : "Trying…";
}
