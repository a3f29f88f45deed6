// The Rules panel of a written world, and the button that shows it. The editor's library is started
// when the panel is first seen, so that no first board waits for it.

import { element, onceShownOrUsed } from "../dom.js";
import { iconButton } from "../icons.js";
import { undoButton } from "../tools.js";
import { playButton } from "../transport.js";
import { mountEditor } from "./editor.js";

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {HTMLElement} panel
 * @param {Player} player
 * @param {{ isOpen: boolean, extras?: HTMLElement[], signal?: AbortSignal }} options
 * @returns {HTMLElement} the button
 */
export function mountRules(panel, player, { isOpen, extras = [], signal }) {
  const toggle = iconButton("rules", "Rules", () => setOpen(!isOpen), "rules-toggle");
  let isFilled = false;

  /** @param {boolean} open */
  function setOpen(open) {
    isOpen = open;
    refresh();
    // On a phone the panel takes the button's place.
    (toggle.offsetParent ? toggle : panel).focus();
  }

  function refresh() {
    toggle.hidden = !player.spec.rules_text;
    toggle.ariaPressed = `${isOpen}`;
    panel.hidden = toggle.hidden || !isOpen;
    if (!panel.hidden && !isFilled) fill();
  }

  async function fill() {
    isFilled = true;
    await new Promise((shown) => onceShownOrUsed(() => shown(undefined)));
    const { Field } = await import("./field.js");
    if (signal?.aborted) return;
    player.mount(() => {
      const startAgain = () => player.dispatch({ edit: "start_again" });
      const again = iconButton("start", "Start again", startAgain, "bare");
      const close = iconButton("close", "Close the rules", () => setOpen(false), "bare");
      const undo = undoButton(player);
      // These two are for screens on which the panel hides the page's own.
      const standIns = element("div", { className: "stand-ins" }, undo, playButton(player));
      const title = element("h2", {}, "Rules");
      panel.append(
        element("div", { className: "rules-bar" }, title, ...extras, standIns, again, close),
      );
      mountEditor(panel, player, (code) => new Field(code, player), signal);
    });
  }

  Object.assign(panel, { role: "region", ariaLabel: "Rules editor", tabIndex: -1 });
  player.on("world", refresh);
  refresh();
  return toggle;
}
