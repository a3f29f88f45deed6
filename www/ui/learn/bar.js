// The bar of learning tools, folded away until the Learn button or a link asks for it.

import { iconButton } from "../icons.js";
import { watchForExercises } from "./exercise.js";
import { learningTools } from "./tools.js";

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {HTMLElement} bar
 * @param {HTMLElement} next what the Learn button goes before
 * @param {Player} player
 * @param {() => boolean} isExercise whether the reader is a student, who cannot put Predict away
 */
export function mountLearn(bar, next, player, isExercise = watchForExercises(player)) {
  const isLocked = () => player.status.is_predicting && isExercise();
  const toggle = iconButton("learn", "Learn", () => {
    if (isLocked()) return;
    bar.hidden = !bar.hidden;
    player.act(() => bar.hidden && tools?.putAway());
  });
  toggle.className = "learn-toggle";
  next.before(toggle);
  /** @type {ReturnType<typeof learningTools> | undefined} made when the bar is first unfolded */
  let tools;

  function refresh() {
    if (player.status.uses_learn_tool) bar.hidden = false;
    toggle.ariaPressed = `${!bar.hidden}`;
    toggle.ariaDisabled = `${!bar.hidden && isLocked()}`;
    if (bar.hidden) return;
    tools ??= learningTools(bar, player);
    tools.refresh(isLocked());
  }

  bar.hidden = true;
  player.on("change", refresh);
  player.on("frame", refresh);
  player.on("learn", (tool) => {
    bar.hidden = !tool;
    refresh();
    tools?.takeUp(tool);
  });
}
