// How a run ended.

import { element, setText } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @param {HTMLElement} bar
 * @param {Player} player
 */
export function mountEnding(bar, player) {
  let dismissed = "";
  const text = element("p", { role: "status" });
  const close = iconButton("close", "Dismiss", dismiss, "bare");
  bar.append(text, close);
  bar.hidden = true;

  function dismiss() {
    dismissed = text.textContent;
    bar.hidden = true;
  }

  player.on("progress", () => {
    const ending = player.view.ending ?? "";
    if (!ending) dismissed = "";
    bar.hidden = ending === dismissed;
    setText(text, ending);
  });
}
