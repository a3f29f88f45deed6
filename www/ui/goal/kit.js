// The part of the Goal dialog that says what a student may use, and where.

import { Universe } from "../../core/engine.js";
import { button, checkbox, element, labelled } from "../dom.js";
import { iconButton } from "../icons.js";

/** @import { GoalForm, AllowedTools, Rect } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {Player} player
 * @param {GoalForm} form
 */
export function kitFields(player, form) {
  const { states, zone_kinds, has_patterns } = player.spec;
  const pens = ticks(
    [...states.entries()].slice(1).map(([state, name]) => [state, `Draw: ${name}`]),
  );
  const eraser = ticks([[0, "Erase what is there"]]);
  const zones = ticks(zone_kinds.map(({ label }, kind) => [kind, label]));
  const settings = ticks(form.settings);
  const radius = element("input", { type: "number", min: "0" });
  const stamps = stampList(
    has_patterns ? Universe.ask_static("cards").map(({ name }) => name) : [],
  );
  const fence = fenceFields(form);
  const settingsFold = element(
    "details",
    { className: "group" },
    element("summary", {}, "Settings that they may change"),
    element("div", { className: "ticks" }, ...settings.roots),
  );
  const root = element(
    "fieldset",
    { className: "setting kit" },
    element("legend", {}, "The student may use"),
    element("div", { className: "ticks" }, ...pens.roots, ...eraser.roots, ...zones.roots),
    Object.assign(labelled("Largest radius of a zone", radius), {
      hidden: zone_kinds.length === 0,
    }),
    stamps.root,
    fence.root,
    settingsFold,
  );
  return {
    root,
    /** @param {AllowedTools} kit */
    show(kit) {
      for (const part of [pens, eraser]) part.show(kit.states);
      zones.show(kit.zones);
      settings.show(kit.settings);
      settingsFold.open = kit.settings.length > 0;
      radius.value = `${kit.largest_radius}`;
      stamps.show(kit.stamps);
      fence.show(kit.fence);
    },
    /** @returns {AllowedTools} */
    read: () => ({
      states: [...pens.read(), ...eraser.read()],
      zones: zones.read(),
      largest_radius: Math.max(0, whole(radius)),
      stamps: stamps.read(),
      settings: settings.read(),
      fence: fence.read(),
    }),
  };
}

/**
 * @template Value
 * @param {[Value, string][]} choices
 */
function ticks(choices) {
  const boxes = choices.map(([value, label]) => ({ value, ...checkbox(label) }));
  return {
    roots: boxes.map(({ root }) => root),
    read: () => boxes.filter(({ input }) => input.checked).map(({ value }) => value),
    /** @param {Value[]} values */
    show(values) {
      for (const { input, value } of boxes) input.checked = values.includes(value);
    },
  };
}

/** @param {string[]} library */
function stampList(library) {
  /** @type {string[]} */
  let chosen = [];
  const chips = element("div", { className: "chips" });
  const adder = element(
    "select",
    { ariaLabel: "Add a stamp", onchange: () => show([...new Set([...chosen, adder.value])]) },
    new Option("Add a stamp…", ""),
    ...library.toSorted().map((name) => new Option(name)),
  );

  /** @param {string[]} names */
  function show(names) {
    [chosen, adder.value] = [names.filter(Boolean), ""];
    const chip = (/** @type {string} */ name) => {
      const remove = iconButton("close", name, () => {
        show(chosen.filter((other) => other !== name));
        adder.focus();
      });
      return Object.assign(remove, { ariaLabel: `Remove the stamp ${name}` });
    };
    chips.replaceChildren(...chosen.map(chip));
  }
  const root = element(
    "div",
    { className: "stamp-list", hidden: library.length === 0 },
    adder,
    chips,
  );
  return { root, show, read: () => chosen };
}

/** @param {GoalForm} form */
function fenceFields({ selection, board }) {
  const [left, top, width, height] = [0, 1, 2, 3].map(() => element("input", { type: "number" }));
  const isOn = checkbox("Only inside a fence", (isOn) => show(isOn ? (selection ?? board) : null));
  const useSelection = button("Use the selection", () => show(selection));
  useSelection.hidden = !selection;
  const fields = element(
    "div",
    { className: "plan" },
    labelled("First column", left),
    labelled("First row", top),
    labelled("Columns", width),
    labelled("Rows", height),
    useSelection,
  );

  /** @param {Rect | null} fence */
  function show(fence) {
    [isOn.input.checked, fields.hidden] = [Boolean(fence), !fence];
    if (!fence) return;
    [left.value, top.value] = [`${fence.left}`, `${fence.top}`];
    [width.value, height.value] = [`${fence.width}`, `${fence.height}`];
  }
  const read = () =>
    isOn.input.checked
      ? { left: whole(left), top: whole(top), width: whole(width), height: whole(height) }
      : null;
  return { root: element("div", {}, isOn.root, fields), show, read };
}

/** @param {HTMLInputElement} field */
function whole({ valueAsNumber }) {
  return Math.round(valueAsNumber || 0);
}
