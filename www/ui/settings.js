// The current world's settings, in groups that fold.

import { controlFor } from "./controls.js";
import { element } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Look, Setting, Spec } from "../../dist/lifetank.js" */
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
 * A control that changes one setting of the player's universe.
 * @param {Player} player
 * @param {Setting} setting
 */
export function boundControl(player, setting) {
  const { root, show } = controlFor(setting, (value, isFinal) => {
    player.act((universe) => {
      universe.adjust(setting.name, value);
      if (isFinal) universe.finish_edit();
    });
  });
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
        player.act((universe) => universe.restore_defaults(title)),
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
        refreshers.push(() => Object.assign(group, { hidden: !player.universe.is_infinite() }));
      return group;
    });
  }

  player.on("world", () => root.replaceChildren(...build(player.spec)));
  player.on("progress", () => {
    for (const refresh of refreshers) refresh();
  });
}
