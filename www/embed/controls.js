// What surrounds the board in the compact player. Its style sheet hides what the author left out.

import { h } from "preact";
import { keyName } from "../core/keyboard.js";
import { BoardScreen } from "../ui/board/board-screen.js";
import { Brushes } from "../ui/board/brushes.js";
import { DrawButton } from "../ui/board/draw-button.js";
import { Ending } from "../ui/board/ending.js";
import { HistoryAndZoom } from "../ui/board/history-and-zoom.js";
import { Legend } from "../ui/board/legend.js";
import { PlayButton } from "../ui/board/play-button.js";
import { TransportControls } from "../ui/board/transport-controls.js";
import { renderAt, renderIn } from "../ui/common/render-at.js";
import { element } from "../ui/dom.js";
import { GoalBar } from "../ui/goal/goal-bar.js";
import { icon, iconButton } from "../ui/icons.js";
import { LearnBar } from "../ui/learn/learn-bar.js";
import { LearnButton } from "../ui/learn/learn-button.js";
import { Caption } from "../ui/notes/caption.js";
import { SettingGroups } from "../ui/settings/setting-groups.js";
import { SpeedControl } from "../ui/settings/speed-control.js";
import { RulesButton } from "../ui/workshop/rules-button.js";
import { RulesPanel } from "../ui/workshop/rules-panel.js";
import { RulesPanelState } from "../ui/workshop/rules-panel-state.js";
import { ChartToggle } from "./chart-toggle.js";
import { CompactChart } from "./compact-chart.js";
import { sharePointerWithHost } from "./host-input.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @typedef {object} Host
 * @property {() => void} reset
 * @property {string} appAddress
 * @property {AbortSignal} signal aborted when the controls are taken away
 */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {Host} host
 * @returns the parts that most embeds never show, to be made when they are needed
 */
export function mountControls(root, player, { reset, appAddress, signal }) {
  const [tools, screen, ending, sliders, goal, learn, transport, settings, chart] = [
    "tools",
    "screen",
    "ending",
    "sliders",
    "goal",
    "learn",
    "transport",
    "drawer",
    "chart",
  ].map((className) => element("div", { className }));
  const legend = element("ul");
  const caption = element("p", { className: "caption" });
  const brushes = element("div", { hidden: true });
  /** @param {() => void} unmount */
  const untilEmptied = (unmount) => signal.addEventListener("abort", unmount);
  untilEmptied(renderIn(tools, player, h(LearnButton, {})));
  tools.append(brushes);
  settings.hidden = true;
  untilEmptied(renderIn(transport, player, h(TransportControls, {})));
  untilEmptied(renderIn(transport, player, h(SpeedControl, {})));
  // The chart's button goes in whichever bar has room for it.
  const chartButton = element("i");
  const resetButton = iconButton("restore", "Reset", reset, "reset");
  transport
    .querySelector(".buttons")
    ?.append(resetButton, chartButton, appLink(player, appAddress));
  untilEmptied(renderAt(chartButton, player, h(ChartToggle, {})));

  const view = element("div", { className: "view" }, screen, sliders);
  const scene = element("div", { className: "scene" }, view, chart, settings);
  root.append(tools, scene, ending, caption, legend, goal, learn, transport);
  untilEmptied(renderAt(screen, player, h(BoardScreen, {})));
  untilEmptied(renderAt(chart, player, h(CompactChart, {})));
  untilEmptied(renderAt(ending, player, h(Ending, {})));
  untilEmptied(renderAt(caption, player, h(Caption, {})));
  untilEmptied(renderAt(goal, player, h(GoalBar, {})));
  untilEmptied(renderAt(legend, player, h(Legend, {})));
  untilEmptied(renderAt(learn, player, h(LearnBar, {})));
  sharePointerWithHost(player, tools);
  connectPausing(root, player);

  return {
    fillToolbar() {
      if (!brushes.parentNode) return;
      player.mount(() => {
        const draw = element("i");
        tools.prepend(draw);
        untilEmptied(renderAt(draw, player, h(DrawButton, {})));
        untilEmptied(renderAt(brushes, player, h(Brushes, {})));
        untilEmptied(renderIn(tools, player, h(HistoryAndZoom, {})));
        untilEmptied(renderIn(tools, player, h(ChartToggle, {})));
        tools.append(drawerButton(settings, player, untilEmptied));
        untilEmptied(renderIn(tools, player, h(PlayButton, {})));
      });
    },
    offerRules() {
      if (scene.firstChild !== view) return;
      const [panel, button, state] = [element("i"), element("i"), new RulesPanelState(() => true)];
      scene.prepend(panel);
      tools.prepend(button);
      untilEmptied(renderAt(panel, player, h(RulesPanel, { state })));
      untilEmptied(renderAt(button, player, h(RulesButton, { state })));
      untilEmptied(renderIn(sliders, player, h(SettingGroups, { placements: ["panel_top"] })));
    },
  };
}

/**
 * @param {HTMLElement} drawer
 * @param {Player} player
 * @param {(unmount: () => void) => void} untilEmptied
 */
function drawerButton(drawer, player, untilEmptied) {
  const button = iconButton("settings", "Settings", toggle, "bare unfold");
  function fill() {
    const [top, rest] = [element("div", { className: "top-settings" }), element("div")];
    drawer.append(top, rest);
    untilEmptied(renderIn(top, player, h(SettingGroups, { placements: ["panel_top"] })));
    untilEmptied(
      renderIn(rest, player, h(SettingGroups, { placements: ["panel", "panel_on_plane"] })),
    );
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
