// How a run ended.

import { element, setText } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Player } from "../core/player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountEnding(root, player) {
  let dismissed = "";
  const text = element("p", { role: "status" });
  const close = iconButton("close", "Dismiss", dismiss, "bare");
  const card = element("div", { className: "notice ending", hidden: true }, text, close);
  root.append(card);

  function dismiss() {
    dismissed = text.textContent;
    card.hidden = true;
  }

  player.on("progress", () => {
    const ending = player.ask("ending") ?? "";
    if (!ending) dismissed = "";
    card.hidden = ending === dismissed;
    setText(text, ending);
  });
}
