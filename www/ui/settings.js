// The current world's settings, in groups that fold.

import { controlFor } from "./controls.js";
import { button, element, setText } from "./dom.js";
import { ruleExplorer } from "./explorer.js";
import { iconButton } from "./icons.js";
import { surfacePicture } from "./surfaces.js";

/** @import { Placement, Setting, Spec } from "../core/protocol.js" */
/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { OnChange } from "./controls.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** By kind and name, as a written world's sliders may have any name. */
const EXTRAS = new Map([
  ["rule rule", ruleExplorer],
  ["choice surface", surfacePicture],
]);

/**
 * The classic controls call the library's own members.
 * @type {Map<string, (universe: Universe, value: never, player: Player) => void>}
 */
const SETTERS = new Map([
  ["speed", (universe, rate) => universe.set_speed(rate)],
  ["density", (universe, share) => universe.set_density(share)],
  ["wrap", (universe, isOn) => universe.set_wrap(isOn)],
  ["width", (universe, width, player) => universe.set_size(width, shown(player, "height"))],
  ["height", (universe, height, player) => universe.set_size(shown(player, "width"), height)],
]);

/** @type {(player: Player, name: string) => number} */
const shown = (player, name) => Number(player.view.settings[name].value);

/** Each press of an arrow key ends a slider's change, but a series of them is one edit. */
const KEY_GAP_MS = 800;

/**
 * What a setting's control calls as it is changed.
 * @param {Player} player
 * @param {Pick<Setting, "name" | "effect">} setting
 * @returns {OnChange}
 */
export function changeSetting(player, { name, effect }) {
  // A size that restarts the run sets both sides itself, which `set_size` would undo.
  const setter = effect === "restart" ? undefined : SETTERS.get(name);
  let timer = 0;
  return (value, ending) => {
    clearTimeout(timer);
    if (ending === "soon")
      timer = setTimeout(
        () => player.dispatch((universe) => universe.send({ edit: "finish" })),
        KEY_GAP_MS,
      );
    return player.act((universe) => {
      universe.send({ edit: { use_control: name } });
      if (setter) setter(universe, /** @type {never} */ (value), player);
      else universe.set(name, value);
      if (ending === "now") universe.send({ edit: "finish" });
    });
  };
}

/**
 * A control that changes one setting of the player's universe.
 * @param {Player} player
 * @param {Setting} setting
 */
export function boundControl(player, setting) {
  const change = changeSetting(player, setting);
  const { root, show } = controlFor(setting, change);
  const showExtra = EXTRAS.get(`${setting.kind.type} ${setting.name}`)?.(root, player, change);
  const words = root.querySelector(".help") ?? element("p");
  const wait = restartOffer(player, "This run began with another value.");
  const refresh = () => {
    const { value, help, awaits_start, is_relevant } = player.view.settings[setting.name];
    root.hidden = !is_relevant;
    showExtra?.(value);
    const color =
      setting.kind.type === "color" && new Map(player.look.set_colors).get(setting.name);
    show(color || value);
    setText(words, help);
    if (!awaits_start) wait.remove();
    else if (!wait.isConnected) root.append(wait);
  };
  return { root, refresh };
}

/**
 * @param {Player} player
 * @param {string} reason why only another start would show a change
 */
export function restartOffer(player, reason) {
  const restart = button("Start again", () => player.dispatch({ edit: "start_again" }));
  return element("div", { className: "waiting" }, reason, restart);
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {Placement[]} places those whose settings it holds
 */
export function mountSettings(root, player, places = ["panel_top", "panel", "panel_on_plane"]) {
  /** @type {(() => void)[]} */
  let refreshers = [];

  let builtFor = "";

  /** @param {Spec} spec */
  function build({ name, settings }) {
    // New rules leave the groups of their world folded as they are.
    const folds = name === builtFor ? [...root.querySelectorAll("details")] : [];
    [refreshers, builtFor] = [[], name];
    const listed = settings.filter(({ group }) => places.includes(group.place));
    const groups = new Map(listed.map(({ group }) => [group.title, group]));
    return [...groups.values()].map(({ title, place, is_open_at_first, has_defaults }) => {
      const old = folds.find((fold) => fold.firstChild?.textContent === title);
      const members = listed.filter(({ group }) => group.title === title);
      const controls = members.map((setting) => boundControl(player, setting));
      refreshers.push(...controls.map((control) => control.refresh));
      const restore = iconButton("restore", "Defaults", () =>
        player.dispatch({ edit: { restore_defaults: title } }),
      );
      Object.assign(restore, {
        className: "quiet",
        ariaLabel: `Defaults for ${title}`,
        hidden: !has_defaults,
      });
      restore.dataset.defaults = title;
      const group = element(
        "details",
        { className: "group", open: old?.open ?? is_open_at_first },
        element("summary", {}, title),
        element("div", { className: "settings" }, ...controls.map((control) => control.root)),
        restore,
      );
      if (place === "panel_on_plane")
        refreshers.push(() => Object.assign(group, { hidden: !player.status.is_infinite }));
      return group;
    });
  }

  player.on("world", () => root.replaceChildren(...build(player.spec)));
  player.on("progress", () => {
    for (const refresh of refreshers) refresh();
  });
}
