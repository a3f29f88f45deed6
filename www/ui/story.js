// A world's synopsis before a run, and how the run ended after it.

import { button, element, setText } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Player } from "../core/player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountSynopsis(root, player) {
  /** @type {Set<string>} */
  const seen = new Set();
  const text = element("p");
  const skip = button("Skip", dismiss);
  const card = element("div", { className: "notice synopsis", hidden: true }, text, skip);
  root.append(card);

  function dismiss() {
    seen.add(player.spec.name);
    card.hidden = true;
  }

  player.on("world", () => {
    text.textContent = player.spec.synopsis;
    card.hidden = !player.spec.synopsis || seen.has(player.spec.name);
  });
  player.on("change", () => {
    const { can_undo, is_posed } = player.status;
    if (player.isPlaying || can_undo || is_posed || player.universe.generation() > 0) dismiss();
  });
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountEnding(root, player) {
  let dismissed = "";
  const text = element("p", { role: "status" });
  const close = iconButton("close", "Dismiss", () => {
    dismissed = text.textContent;
    card.hidden = true;
  });
  close.className = "bare";
  const card = element("div", { className: "notice ending", hidden: true }, text, close);
  root.append(card);
  player.on("progress", () => {
    const ending = player.ask("ending") ?? "";
    if (!ending) dismissed = "";
    card.hidden = ending === dismissed;
    setText(text, ending);
  });
}
