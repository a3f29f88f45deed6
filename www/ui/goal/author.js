// What the app adds to a goal's bar: the way between setting a goal and trying it as a student.

import { button, byId, element, setText } from "../dom.js";

/** @import { GoalCommand } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {HTMLElement} bar
 * @param {Player} player
 * @param {() => void} editGoal
 */
export function mountAuthorsButtons(bar, player, editGoal) {
  /** @param {GoalCommand} goal */
  function change(goal) {
    player.setPlaying(false);
    const worked = player.dispatch({ goal });
    player.setDrawing(true);
    player.canvas.focus({ preventScroll: true });
    return worked;
  }
  const edit = button("Edit the goal", editGoal);
  const pose = button("Try it as a student", () =>
    change({ begin_attempt: { with_solution: false } }),
  );
  const replay = button("Show the solution", () =>
    change({ begin_attempt: { with_solution: true } }),
  );
  const leave = button("Stop trying", () => change({ end_attempt: { keeps_solution: false } }));
  const keep = button("Keep as the solution", () => {
    if (change({ end_attempt: { keeps_solution: true } }))
      player.notices.showNews("The solution is kept. Links leave it out.");
  });
  const caution = element("p", { className: "caution" });
  const row = element(
    "div",
    { className: "quest-author" },
    caution,
    edit,
    replay,
    pose,
    keep,
    leave,
  );
  bar.append(row);

  player.on("progress", () => {
    const { is_attempting_goal, is_solved, begins_late } = player.status;
    byId("app").classList.toggle("posed", is_attempting_goal);
    if (bar.hidden) return;
    edit.hidden = pose.hidden = is_attempting_goal;
    replay.hidden = is_attempting_goal || !player.view.goal?.has_solution;
    [leave.hidden, keep.hidden] = [!is_attempting_goal, !is_attempting_goal || !is_solved];
    caution.hidden = !begins_late;
    setText(caution, "Students would begin at this generation, and not at the start.");
  });
}
