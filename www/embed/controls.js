// What surrounds the board in the compact player. Its style sheet hides what the author left out.

import { mountBrushes } from "../ui/brushes.js";
import { element } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { mountLearn } from "../ui/learn/bar.js";
import { mountLegend } from "../ui/legend.js";
import { mountNotices } from "../ui/notices.js";
import { mountProgress } from "../ui/progress.js";
import { mountSettings } from "../ui/settings.js";
import { mountEnding } from "../ui/story.js";
import { mountTools } from "../ui/tools.js";
import { mountTransport } from "../ui/transport.js";

/** @import { Player } from "../core/player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {{ reset: () => void, appAddress: string }} host
 */
export function mountControls(root, player, { reset, appAddress }) {
  const [tools, notices, learn, transport, settings] = [
    "tools",
    "notices",
    "learn",
    "transport",
    "drawer",
  ].map((className) => element("div", { className }));
  const legend = element("ul", { className: "legend", ariaLabel: "Legend" });
  const brushes = element("div", { className: "brushes", role: "radiogroup", ariaLabel: "Brush" });
  mountTools(tools, player);
  tools.firstElementChild?.after(brushes);
  mountBrushes(brushes, player);
  mountLearn(learn, tools, player);
  mountNotices(notices, player);
  mountProgress(notices, player);
  mountEnding(notices, player);
  mountLegend(legend, player);
  mountTransport(transport, player);
  transport
    .querySelector(".buttons")
    ?.append(iconButton("restore", "Reset", reset), appLink(player, appAddress));

  settings.hidden = true;
  const unfold = iconButton("settings", "Settings", () => {
    if (!settings.hasChildNodes()) player.mount(() => mountSettings(settings, player));
    settings.hidden = !settings.hidden;
    unfold.ariaExpanded = `${!settings.hidden}`;
  });
  Object.assign(unfold, { className: "bare unfold", ariaExpanded: "false" });
  tools.append(unfold);

  const screen = element("div", { className: "screen" }, player.canvas, notices, settings);
  root.append(tools, screen, legend, learn, transport);
  connectPlayKeys(root, player);
}

/**
 * @param {Player} player
 * @param {string} address
 */
function appLink(player, address) {
  const title = "Open in Lifetank";
  const link = element(
    "a",
    { href: address, target: "_blank", title, ariaLabel: title, hidden: !address },
    icon("away"),
  );
  const pointAtThisMoment = () =>
    player.touch((universe) => {
      link.href = `${address}#${universe.link()}`;
    });
  for (const type of ["pointerdown", "focus", "click"])
    link.addEventListener(type, pointAtThisMoment);
  return link;
}

/**
 * Even with no controls shown, a reader can always pause.
 * @param {HTMLElement} root
 * @param {Player} player
 */
function connectPlayKeys(root, player) {
  const toggle = () => player.setPlaying(!player.isPlaying);
  player.canvas.addEventListener("keydown", (event) => {
    if (![" ", "p", "P"].includes(event.key) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    toggle();
  });
  player.canvas.addEventListener("click", () => {
    if (root.dataset.controls === "none" && !player.hasPen) toggle();
  });
}
