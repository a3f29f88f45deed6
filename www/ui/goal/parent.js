// What a frame tells the page around it.

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/** @param {Player} player */
export function tellParentOfSolving(player) {
  // The parent may be any site, and it learns nothing that it did not put in the frame.
  if (window !== parent)
    player.onSolved = (detail) => parent.postMessage({ type: "lifetank:solved", ...detail }, "*");
}
