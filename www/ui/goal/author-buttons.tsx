import type { VNode } from "preact";
import type { GoalCommand } from "../../shim/protocol.js";
import { showDialog } from "../app/open-dialog.js";
import { Button, usePlayer } from "../common/index.js";

/** What the app adds to a goal's bar: the way between setting a goal and trying it as a student. */
export function AuthorButtons(): VNode {
  const { view, dispatch, canvas, notices } = usePlayer();
  const { is_attempting_goal, is_solved, is_past_start } = view.status;

  function switchRole(command: GoalCommand): boolean {
    const hasWorked = dispatch({ player: "pause" }, { goal: command });
    dispatch({ player: { set_drawing: true } });
    canvas.focus({ preventScroll: true });
    return hasWorked;
  }
  const beginAttempt = (with_solution: boolean) => switchRole({ begin_attempt: { with_solution } });
  const endAttempt = (keeps_solution: boolean) => switchRole({ end_attempt: { keeps_solution } });

  function keepSolution(): void {
    if (endAttempt(true)) notices.showNews("The solution is kept. Links leave it out.");
  }

  // The keys give each role its own buttons, so that a double click cannot press one of each.
  return is_attempting_goal ? (
    <div class="goal-author" key="student">
      {is_solved && <Button onClick={keepSolution}>Keep as the solution</Button>}
      <Button onClick={() => endAttempt(false)}>Stop trying</Button>
    </div>
  ) : (
    <div class="goal-author" key="author">
      {is_past_start && (
        <p class="caution">Students would begin at this generation, and not at the start.</p>
      )}
      <Button onClick={() => showDialog("goal")}>Edit the goal</Button>
      {view.goal?.has_solution && (
        <Button onClick={() => beginAttempt(true)}>Show the solution</Button>
      )}
      <Button onClick={() => beginAttempt(false)}>Try it as a student</Button>
    </div>
  );
}
