// The current world's settings, in groups that fold.

import { controlFor } from "./controls.js";
import { element } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Look, Setting, Spec } from "../core/protocol.js" */
/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { OnChange } from "./controls.js" */
/** @import { Player } from "../core/player.js" */

/**
 * What the theme shows while the user has no colour of their own.
 * @type {Record<string, (look: Look) => string>}
 */
const THEME_COLORS = {
  live_color: (look) => look.swatches[1].color,
  dead_color: (look) => look.background,
  grid_color: (look) => look.grid ?? look.background,
};

/**
 * The classic controls call the library's own members.
 * @type {Record<string, ((universe: Universe, value: never) => void) | undefined>}
 */
const SETTERS = {
  speed: (universe, rate) => universe.set_speed(rate),
  density: (universe, share) => universe.set_density(share),
  wrap: (universe, isOn) => universe.set_wrap(isOn),
  width: (universe, width) => universe.set_size(width, universe.height()),
  height: (universe, height) => universe.set_size(universe.width(), height),
};

/**
 * What a setting's control calls as it is changed.
 * @param {Player} player
 * @param {Setting} setting
 * @returns {OnChange}
 */
export function changeSetting(player, { name, effect }) {
  // A size that restarts the run sets both sides itself, which `set_size` would undo.
  const setter = effect === "restart" ? undefined : SETTERS[name];
  return (value, isFinal) =>
    player.act((universe) => {
      universe.send({ edit: { hold: name } });
      if (setter) setter(universe, /** @type {never} */ (value));
      else universe.set(name, value);
      if (isFinal) universe.send({ edit: "finish" });
    });
}

/**
 * A control that changes one setting of the player's universe.
 * @param {Player} player
 * @param {Setting} setting
 */
export function boundControl(player, setting) {
  const { root, show } = controlFor(setting, changeSetting(player, setting));
  const refresh = () =>
    show(THEME_COLORS[setting.name]?.(player.look) ?? player.universe.get(setting.name));
  return { root, refresh };
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountSettings(root, player) {
  /** @type {(() => void)[]} */
  let refreshers = [];

  /** @param {Spec} spec */
  function build({ settings }) {
    refreshers = [];
    const listed = settings.filter(({ group }) =>
      ["panel", "panel_on_plane"].includes(group.place),
    );
    const groups = new Map(listed.map(({ group }) => [group.title, group]));
    return [...groups.values()].map(({ title, place, is_open_at_first, has_defaults }) => {
      const members = listed.filter(({ group }) => group.title === title);
      const controls = members.map((setting) => boundControl(player, setting));
      refreshers.push(...controls.map((control) => control.refresh));
      const restore = iconButton("restore", "Defaults", () =>
        player.send({ edit: { restore_defaults: title } }),
      );
      Object.assign(restore, {
        className: "quiet",
        ariaLabel: `Defaults for ${title}`,
        hidden: !has_defaults,
      });
      const group = element(
        "details",
        { className: "group", open: is_open_at_first },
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
