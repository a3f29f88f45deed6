// The Workshop in the app: the Rules panel, and the way to the examples.

import { openDialog } from "../dialogs.js";
import { byId } from "../dom.js";
import { iconButton } from "../icons.js";
import { mountRules } from "./panel.js";

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/** On a smaller screen the panel would take most of the board's room. */
const ROOMY =
  "(width >= 46rem) and (height > 30rem) and ((width >= 54rem) or (orientation: landscape))";

/** @param {Player} player */
export function mountWorkshop(player) {
  let isMounted = false;
  player.on("world", () => {
    if (isMounted || !player.spec.rules_text) return;
    isMounted = true;
    const examples = iconButton("examples", "Examples", () => openDialog("examples"));
    examples.ariaHasPopup = "dialog";
    const options = { isOpen: matchMedia(ROOMY).matches, extras: [examples] };
    byId("tools").prepend(mountRules(byId("rules"), player, options));
  });
}
