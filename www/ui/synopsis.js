// A world's story, before its first run and on request. Where the side panel is hidden, a teaser stands for it,
// and a preset's note, which the panel would have, takes its place.

import { closeDialogs } from "./dialogs.js";
import { button, byId, element, setText } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function mountSynopsis(player) {
  /** @type {Set<string>} */
  const seen = new Set();
  /** A story that was asked for stays while the board plays. */
  let requested = "";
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
    requested = "";
    seen.add(text.textContent);
    card.hidden = teaser.hidden = true;
  }

  byId("show-story").onclick = () => {
    closeDialogs();
    requested = player.spec.synopsis;
    setText(text, requested);
    [card.hidden, teaser.hidden] = [false, true];
    unfold(true);
  };

  player.on("change", () => {
    const { synopsis, presets } = player.spec;
    byId("show-story").hidden = !synopsis;
    if (requested && requested === synopsis) return;
    requested = "";
    const begun = presets.length > 0 && !byId("side-panel").offsetParent && player.view.preset;
    const words = presets.find(({ name }) => name === begun)?.help ?? synopsis;
    for (const part of [text, opening]) setText(part, words);
    card.hidden = teaser.hidden = !words || seen.has(words);
    unfold(false);
    // A mere edit leaves it, or the panel would move from under a slider that is being dragged.
    if (player.isPlaying || player.status.is_attempting_goal || player.universe.generation() > 0)
      dismiss();
  });
}
