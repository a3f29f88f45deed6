// The menu: the common commands, then the settings panel. While it is open it borrows that panel,
// and any buttons for which the top bar has no room.

import { describeShare } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { byId, element, setText } from "./dom.js";
import { icon, iconButton } from "./icons.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * Each moves those of its settings that the world has.
 * @type {{ title: string, down: string, up: string, names: string[], describe: (values: number[], player: Player) => string }[]}
 */
const STEPPERS = [
  {
    title: "Initial population",
    down: "Less population",
    up: "More population",
    names: ["density"],
    describe: ([share]) => describeShare(share),
  },
  {
    title: "Grid",
    down: "Smaller grid",
    up: "Larger grid",
    names: ["width", "height"],
    describe: (sides) => sides.join(" × "),
  },
  {
    title: "Speed of generations",
    down: "Slower",
    up: "Faster",
    names: ["speed"],
    describe: (_, player) => player.view.speeds.reading,
  },
];

/** @param {Player} player */
export function mountMenu(player) {
  const menu = byId("menu", HTMLDialogElement);
  byId("menu-button").onclick = () => openDialog("menu");
  menu.addEventListener("opening", () => {
    byId("menu-settings").append(byId("panel"));
    if (!byId("doors").offsetParent) byId("menu-doors").append(byId("doors"));
  });
  menu.addEventListener("close", () => {
    if (menu.open) return;
    byId("side-panel").append(byId("panel"));
    if (menu.contains(byId("doors"))) byId("actions").prepend(byId("doors"));
  });
  menu.addEventListener("keydown", (event) => moveFocus(menu, event));

  byId("new-simulation").onclick = () => {
    player.randomize();
    menu.close();
  };
  byId("resume").onclick = () => player.setPlaying(!player.isPlaying);
  player.on("change", () => {
    const label = player.isPlaying ? "Pause the run" : "Resume the run";
    if (byId("resume-label").textContent === label) return;
    setText(byId("resume-label"), label);
    byId("resume").replaceChildren(icon(player.isPlaying ? "pause" : "play"), byId("resume-label"));
  });
  byId("steppers").append(...STEPPERS.map((stepper) => stepperRow(player, stepper)));
}

/**
 * @param {Player} player
 * @param {(typeof STEPPERS)[number]} stepper
 */
function stepperRow(player, { title, down, up, names, describe }) {
  const reading = element("b", { ariaLive: "polite" });
  const [less, more] = [false, true].map((upward) => {
    const nudge = () => player.dispatch({ edit: { nudge: { names, upward } } });
    return iconButton(upward ? "add" : "less", upward ? up : down, nudge, "bare");
  });
  const row = element(
    "div",
    { className: "stepper" },
    element("span", {}, title),
    less,
    reading,
    more,
  );
  player.on("change", () => {
    const present = player.spec.settings.filter(({ name }) => names.includes(name));
    row.hidden = present.length === 0;
    setText(
      reading,
      describe(
        present.map(({ name }) => Number(player.universe.get(name))),
        player,
      ),
    );
  });
  return row;
}

/**
 * Up and Down walk through the menu's commands, as in any menu.
 * @param {HTMLElement} menu
 * @param {KeyboardEvent} event
 */
function moveFocus(menu, event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const items = /** @type {HTMLElement[]} */ ([...menu.querySelectorAll("button, summary")]);
  const shown = items.filter(
    (item) => item.offsetParent && !item.closest("details:not([open]) > :not(summary)"),
  );
  const at = shown.indexOf(/** @type {HTMLElement} */ (event.target));
  if (!step || at < 0) return;
  event.preventDefault();
  shown.at((at + step) % shown.length)?.focus();
}
