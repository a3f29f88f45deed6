// The bar of learning tools, folded away until the Learn button or a link asks for it.

import { iconButton } from "../icons.js";
import { learningTools } from "./tools.js";

/** @import { Player } from "../../core/player.js" */

/**
 * @param {HTMLElement} bar
 * @param {HTMLElement} toolbar where the Learn button goes
 * @param {Player} player
 */
export function mountLearn(bar, toolbar, player) {
  const toggle = iconButton("learn", "Learn", () => {
    bar.hidden = !bar.hidden;
    player.act(() => bar.hidden && tools?.putAway());
  });
  toggle.className = "learn-toggle";
  toolbar.querySelector(".brushes")?.before(toggle);
  /** @type {ReturnType<typeof learningTools> | undefined} made when the bar is first unfolded */
  let tools;

  function refresh() {
    if (player.status.is_studying) bar.hidden = false;
    toggle.ariaPressed = `${!bar.hidden}`;
    if (bar.hidden) return;
    tools ??= learningTools(bar, player);
    tools.refresh();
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
