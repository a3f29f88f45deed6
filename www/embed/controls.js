// What surrounds the board in the compact player. Its style sheet hides what the author left out.

import { h } from "preact";
import { keyName } from "../core/keyboard.js";
import { mountBrushes } from "../ui/brushes.js";
import { renderAt } from "../ui/common/render-at.js";
import { element } from "../ui/dom.js";
import { mountEnding } from "../ui/ending.js";
import { mountQuest } from "../ui/goal/quest.js";
import { icon, iconButton } from "../ui/icons.js";
import { mountLearn } from "../ui/learn/bar.js";
import { mountLegend } from "../ui/legend.js";
import { mountNotes } from "../ui/notes/overlay.js";
import { NoticeArea } from "../ui/notices/notice-area.js";
import { mountSettings } from "../ui/settings.js";
import { mountTools } from "../ui/tools.js";
import { mountTransport, playButton } from "../ui/transport.js";
import { mountRules } from "../ui/workshop/panel.js";
import { foldedChart } from "./chart.js";
import { sharePointer } from "./manners.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @typedef {object} Host
 * @property {() => void} reset
 * @property {() => boolean} isExercise
 * @property {string} appAddress
 * @property {AbortSignal} signal aborted when the controls are taken away
 */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {Host} host
 * @returns the parts that most embeds never show, to be made when they are needed
 */
export function mountControls(root, player, { reset, isExercise, appAddress, signal }) {
  const [tools, notices, ending, sliders, quest, learn, transport, settings, chart] = [
    "tools",
    "notices",
    "ending",
    "sliders",
    "quest",
    "learn",
    "transport",
    "drawer",
    "chart",
  ].map((className) => element("div", { className }));
  const legend = element("ul", { className: "legend", ariaLabel: "Legend" });
  const caption = element("p", { className: "caption" });
  const brushes = element("div", { className: "brushes", role: "radiogroup", ariaLabel: "Brush" });
  tools.append(brushes);
  settings.hidden = true;
  mountLearn(learn, brushes, player, isExercise);
  mountQuest(quest, player);
  mountNotes(caption, player);
  mountEnding(ending, player);
  mountLegend(legend, player);
  mountTransport(transport, player);
  // The chart's button goes in whichever bar has room for it.
  const chartButton = foldedChart(chart, player, signal);
  const resetButton = iconButton("restore", "Reset", reset, "reset");
  transport
    .querySelector(".buttons")
    ?.append(resetButton, chartButton(), appLink(player, appAddress));

  const screen = element("div", { className: "screen" }, player.canvas, notices);
  const view = element("div", { className: "view" }, screen, sliders);
  const scene = element("div", { className: "scene" }, view, chart, settings);
  root.append(tools, scene, ending, caption, legend, quest, learn, transport);
  signal.addEventListener(
    "abort",
    renderAt(notices, player, h(NoticeArea, { notices: player.notices })),
  );
  sharePointer(player, tools);
  connectPausing(root, player);

  return {
    fillToolbar() {
      if (tools.lastChild !== brushes) return;
      player.mount(() => {
        mountTools(tools, player);
        mountBrushes(brushes, player);
        tools.append(chartButton(), drawerButton(settings, player), playButton(player));
      });
    },
    offerRules() {
      if (scene.firstChild !== view) return;
      const panel = element("div", { className: "rules" });
      scene.prepend(panel);
      tools.prepend(mountRules(panel, player, { isOpen: true, signal }));
      player.mount(() => mountSettings(sliders, player, ["panel_top"]));
    },
  };
}

/**
 * @param {HTMLElement} drawer
 * @param {Player} player
 */
function drawerButton(drawer, player) {
  const button = iconButton("settings", "Settings", toggle, "bare unfold");
  function fill() {
    const [top, rest] = [element("div", { className: "top-settings" }), element("div")];
    drawer.append(top, rest);
    mountSettings(top, player, ["panel_top"]);
    mountSettings(rest, player, ["panel", "panel_on_plane"]);
  }
  function toggle() {
    if (!drawer.hasChildNodes()) player.mount(fill);
    drawer.hidden = !drawer.hidden;
    button.ariaExpanded = `${!drawer.hidden}`;
  }
  for (const part of [drawer, button]) {
    part.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || drawer.hidden) return;
      event.preventDefault();
      toggle();
      button.focus();
    });
  }
  return Object.assign(button, { ariaExpanded: "false" });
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
    player.dispatch((universe) => {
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
function connectPausing(root, player) {
  const toggle = () => player.setPlaying(!player.isPlaying);
  player.canvas.addEventListener("keydown", (event) => {
    if (!["Space", "P"].includes(keyName(event)) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    toggle();
  });
  player.canvas.addEventListener("click", () => {
    if (root.dataset.controls === "none" && !player.hasPen) toggle();
  });
  // Where a tap marks a cell, the style sheet shows a button instead.
  player.on("change", () => root.classList.toggle("must-pause", player.isPlaying && player.hasPen));
}
