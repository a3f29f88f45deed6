// The list of zones: every change that dragging can make, by keyboard or in numbers.

import { ignoreSecondClicks } from "./clicks.js";
import { typedInto } from "./controls.js";
import { byId, element } from "./dom.js";
import { iconButton } from "./icons.js";
import { zoneSwatch } from "./legend.js";

/** @import { Zone } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function mountZones(player) {
  /** @type {ReturnType<typeof zoneRow>[]} */
  let rows = [];
  /** @type {string | undefined} */
  let shownKinds;
  ignoreSecondClicks(byId("zones"));

  player.on("world", () => {
    const kinds = player.spec.zone_kinds;
    shownKinds = undefined;
    byId("zones").hidden = kinds.length === 0;
    const buttons = kinds.map(({ label }, kind) =>
      iconButton("add", `Add ${label.toLowerCase()}`, () =>
        player.dispatch({ tool: { add_zone: kind } }),
      ),
    );
    byId("zone-adders").replaceChildren(...buttons);
  });

  player.on("progress", () => {
    const zones = player.view.zones;
    const kinds = zones.map((zone) => zone.kind).join();
    if (kinds !== shownKinds) {
      shownKinds = kinds;
      rows = zones.map((zone, index) => zoneRow(player, zone, index));
      byId("zone-list").replaceChildren(...rows.map((row) => row.root));
    }
    for (const [index, zone] of zones.entries()) rows[index].show(zone);
  });
}

/**
 * @param {Player} player
 * @param {Zone} zone
 * @param {number} index
 */
function zoneRow(player, zone, index) {
  const kind = player.spec.zone_kinds[zone.kind];
  const title = `${kind.label} ${index + 1}`;
  const labels = ["x", "y", "Radius"];
  const fields = labels.map(() =>
    element("input", { type: "number", min: "0", onchange: reshape }),
  );
  const showers = fields.map(typedInto);

  function reshape() {
    const [x, y, radius] = fields.map((field) => field.valueAsNumber);
    player.dispatch({ edit: { reshape_zone: { index, x, y, radius } } });
  }

  const removeZone = () => {
    byId("zone-adders").querySelector("button")?.focus();
    player.dispatch({ edit: { remove_zone: index } });
  };
  const remove = iconButton("clear", `Remove ${title.toLowerCase()}`, removeZone, "bare");
  return {
    root: element(
      "fieldset",
      { className: "zone" },
      element("legend", {}, zoneSwatch(kind), title),
      ...fields.map((field, at) => element("label", {}, element("small", {}, labels[at]), field)),
      remove,
    ),
    /** @param {Zone} zone */
    show({ centre, radius }) {
      for (const [at, value] of [centre.x, centre.y, radius].entries()) showers[at](value);
    },
  };
}
