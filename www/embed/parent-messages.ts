// What a frame tells the page around it.

import type { Player } from "../core/player.js";

export function tellParentOfSolving(player: Player): void {
  // The parent may be any site, and it learns nothing that it did not put in the frame.
  if (window !== parent)
    player.onSolved = (detail) => parent.postMessage({ type: "lifetank:solved", ...detail }, "*");
}
