// A control for each kind of setting that the engine declares.

import { checkbox, element, setText, uniqueId } from "./dom.js";

/** @import { Value } from "../../dist/lifetank.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { SettingKind, Setting, Speeds } from "../core/protocol.js" */
/** @typedef {(value: Value, ending?: "now" | "soon") => boolean} OnChange says whether it was taken */
/** @typedef {{ root: HTMLElement, show: (value: Value) => void }} Control */
/**
 * Adds to a setting's control, and returns what keeps the addition up to date.
 * @typedef {(root: HTMLElement, player: Player, change: OnChange) => (value: Value) => void} Extra
 */
/** @typedef {Exclude<SettingKind["type"], "rate">} PanelKind */
/**
 * @template {PanelKind} Type
 * @typedef {(setting: Setting & { kind: Extract<SettingKind, { type: Type }> }, change: OnChange) => Control} Builder
 */

/** @param {number} share */
const percent = (share) => Number((share * 100).toPrecision(6));

/** @param {number} share */
export const describeShare = (share) => `${percent(share)}%`;

/** @type {{ [Type in PanelKind]: Builder<Type> }} */
const BUILDERS = {
  field(setting, change) {
    const { min, max } = setting.kind;
    const input = element("input", { type: "number", min: `${min}`, max: `${max}` });
    input.onchange = () => change(input.value === "" ? "" : input.valueAsNumber, "now");
    return { root: labelled(setting, input), show: typedInto(input) };
  },

  slider(setting, change) {
    const { min, max } = setting.kind;
    const { root, show } = slider(setting, change, {
      min,
      max,
      step: 1,
      valueAt: Number,
      readingAt: String,
    });
    return { root, show: (value) => show(Number(value), `${value}`) };
  },

  share(setting, change) {
    const max = percent(setting.kind.reach);
    const { root, show } = slider(setting, change, {
      min: 0,
      max,
      step: max > 40 ? 1 : 0.1,
      valueAt: (position) => Number((position / 100).toPrecision(6)),
      readingAt: (position) => `${position}%`,
    });
    return { root, show: (value) => show(percent(Number(value)), describeShare(Number(value))) };
  },

  range(setting, change) {
    const { min, max, step, is_percent } = setting.kind;
    const readingAt = is_percent ? describeShare : String;
    const { root, show } = slider(setting, change, { min, max, step, valueAt: Number, readingAt });
    return { root, show: (value) => show(Number(value), readingAt(Number(value))) };
  },

  switch(setting, change) {
    const { input, root } = checkbox(setting.label, (isOn) => change(isOn, "now"));
    return {
      root: element("div", { className: "setting" }, root, helpFor(setting, input)),
      show: (value) => Object.assign(input, { checked: value }),
    };
  },

  choice(setting, change) {
    const options = setting.kind.choices.map(([value, label]) => new Option(label, value));
    const select = element("select", {}, ...options);
    select.onchange = () => change(select.value, "now");
    return { root: labelled(setting, select), show: showIn(select) };
  },

  oneof(setting, change) {
    const select = element(
      "select",
      {},
      ...setting.kind.numbers.map((number) => new Option(`${number}`)),
    );
    select.onchange = () => change(Number(select.value), "now");
    return { root: labelled(setting, select), show: showIn(select) };
  },

  counts(setting, change) {
    const boxes = Array.from({ length: setting.kind.max + 1 }, (_, count) =>
      element("input", { type: "checkbox", value: `${count}` }),
    );
    const toggles = boxes.map((box) => element("label", {}, box, box.value));
    const root = element(
      "fieldset",
      { className: "setting" },
      element("legend", {}, setting.label),
    );
    root.append(element("div", { className: "toggles" }, ...toggles), helpFor(setting, root));
    root.onchange = () =>
      change(boxes.flatMap((box) => (box.checked ? box.value : [])).join(), "now");
    return {
      root,
      show(value) {
        for (const box of boxes) box.checked = `${value}`.split(",").includes(box.value);
      },
    };
  },

  rule(setting, change) {
    const input = element("input", { type: "text", spellcheck: false, autocapitalize: "off" });
    const root = labelled(setting, input, element("div", { className: "pair" }, input));
    return { root, show: keepsRefusedText(input, (text) => change(text, "now")) };
  },

  color(setting, change) {
    const input = element("input", { type: "color" });
    input.oninput = () => change(input.value, "now");
    return { root: labelled(setting, input), show: showIn(input) };
  },
};

/**
 * @param {Setting} setting
 * @param {OnChange} change called as a slider moves too, with no ending
 */
export function controlFor(setting, change) {
  const build = /** @type {(setting: Setting, change: OnChange) => Control} */ (
    BUILDERS[/** @type {PanelKind} */ (setting.kind.type)]
  );
  return tagged(setting, build(setting, change));
}

/**
 * @param {Setting} setting
 * @param {Speeds} speeds
 * @param {OnChange} change
 */
export function speedSlider(setting, { stops, ends }, change) {
  return tagged(
    setting,
    slider(setting, change, {
      min: 0,
      max: stops.length - 1,
      step: 1,
      valueAt: (position) => stops[position][0],
      readingAt: (position) => ends[Math.sign(position)],
    }),
  );
}

/**
 * @template {{ root: HTMLElement }} Tagged
 * @param {Setting} setting
 * @param {Tagged} control
 */
function tagged({ kind, name }, control) {
  Object.assign(control.root.dataset, { kind: kind.type, setting: name });
  return control;
}

/**
 * @typedef {object} Scale
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {(position: number) => number} valueAt
 * @property {(position: number) => string} readingAt
 */

/**
 * @param {Setting} setting
 * @param {OnChange} change
 * @param {Scale} scale
 * @returns {{ root: HTMLElement, show: (position: number, reading: string) => void }}
 */
function slider(setting, change, { min, max, step, valueAt, readingAt }) {
  const input = element("input", { type: "range", min: `${min}`, max: `${max}`, step: `${step}` });
  input.oninput = () => change(valueAt(input.valueAsNumber));
  input.onchange = () => change(valueAt(input.valueAsNumber), "soon");
  const [low, high] = [min, max].map((end) => element("small", {}, readingAt(end)));
  const reading = element("span", { className: "reading", ariaHidden: "true" });
  const root = labelled(setting, input, element("div", { className: "track" }, low, input, high));
  root.firstElementChild?.after(reading);
  return {
    root,
    show(position, text) {
      input.valueAsNumber = position;
      input.ariaValueText = text;
      setText(reading, text);
    },
  };
}

/**
 * Writing an unchanged value would disturb an open list or picker.
 * @param {HTMLInputElement | HTMLSelectElement} input
 */
export function showIn(input) {
  return (/** @type {Value} */ value) => {
    if (input.value !== `${value}`) input.value = `${value}`;
  };
}

/**
 * Shows values in a field without wiping what is being typed there.
 * @param {HTMLInputElement} input
 */
export function typedInto(input) {
  let isHalfTyped = false;
  input.addEventListener("input", () => {
    isHalfTyped = true;
  });
  for (const type of ["change", "blur"]) {
    input.addEventListener(
      type,
      () => {
        isHalfTyped = false;
      },
      { capture: true },
    );
  }
  return (/** @type {Value} */ value) => {
    if (!isHalfTyped) showIn(input)(value);
  };
}

/**
 * As `typedInto`, but a refused text stays to be mended, until Escape or a change of the value.
 * @param {HTMLInputElement} input
 * @param {(text: string) => boolean} change says whether the text was taken
 */
function keepsRefusedText(input, change) {
  const show = typedInto(input);
  /** @type {Value} */
  let present = "";
  const showPresent = () => {
    input.ariaInvalid = null;
    show(present);
  };
  input.onchange = () => {
    // The change shows the present value before it says whether the text was taken.
    input.ariaInvalid = "true";
    if (change(input.value) || !input.value) showPresent();
  };
  input.onkeydown = ({ key }) => {
    if (key === "Escape" && input.ariaInvalid) showPresent();
  };
  return (/** @type {Value} */ value) => {
    if (value === present && input.ariaInvalid) return;
    present = value;
    showPresent();
  };
}

/**
 * @param {Setting} setting
 * @param {HTMLElement} input
 * @param {HTMLElement} [body] what holds the input
 */
function labelled(setting, input, body = input) {
  input.id = uniqueId();
  const label = element("label", { htmlFor: input.id }, setting.label);
  return element("div", { className: "setting" }, label, body, helpFor(setting, input));
}

/**
 * @param {Setting} setting
 * @param {HTMLElement} input
 */
function helpFor(setting, input) {
  const help = element("p", { className: "help", id: uniqueId() }, setting.help);
  input.setAttribute("aria-describedby", help.id);
  return help;
}
