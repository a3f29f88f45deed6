// A world's story, before its first run. Where the side panel is hidden, a teaser stands for it.

import { button, byId, element } from "./dom.js";

/** @import { Player } from "../core/player.js" */

/** @param {Player} player */
export function mountSynopsis(player) {
  /** @type {Set<string>} */
  const seen = new Set();
  const [card, text, opening] = [byId("synopsis"), element("p"), element("span")];
  const teaser = button("", () => unfold(teaser.ariaExpanded !== "true"), "teaser");
  teaser.append(opening, element("b", {}, "More"));
  card.append(text, button("Skip", dismiss));
  byId("transport").append(teaser);

  /** @param {boolean} isUnfolded */
  function unfold(isUnfolded) {
    teaser.ariaExpanded = `${isUnfolded}`;
    card.classList.toggle("unfolded", isUnfolded);
  }

  function dismiss() {
    seen.add(player.spec.name);
    card.hidden = teaser.hidden = true;
  }

  player.on("world", () => {
    text.textContent = opening.textContent = player.spec.synopsis;
    card.hidden = teaser.hidden = !player.spec.synopsis || seen.has(player.spec.name);
  });
  player.on("change", () => {
    unfold(false);
    // A mere edit leaves it, or the panel would move from under a slider that is being dragged.
    if (player.isPlaying || player.status.is_posed || player.universe.generation() > 0) dismiss();
  });
}
