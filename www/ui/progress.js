// The progress of the player's job, with a way to cancel it.

import { button, element, setText } from "./dom.js";
import { noticeHome } from "./notices.js";

/** @import { Player } from "../core/player.js" */

/** A job that ends sooner than this needs no display. */
const PATIENCE_MS = 250;

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountProgress(root, player) {
  const bar = element("progress");
  const text = element("p");
  const cancel = button("Cancel", () => player.cancelJob());
  const card = element("div", { className: "notice" }, text, bar, cancel);
  /** @type {number | undefined} */
  let startedAt;

  player.on("job", (state) => {
    startedAt = state ? (startedAt ?? performance.now()) : undefined;
    if (!state || !startedAt) return card.remove();
    if (performance.now() - startedAt < PATIENCE_MS) return;
    setText(text, state.label);
    Object.assign(bar, { value: state.share, ariaLabel: state.label });
    if (!card.isConnected) noticeHome(root).append(card);
  });
}
