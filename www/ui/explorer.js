// What stands around the rule's field: switches for its cases, and well-known rules to try.

import { Universe } from "../core/engine.js";
import { nextTask } from "../shim/next-task.js";
import { showIn } from "./controls.js";
import { element, setText } from "./dom.js";
import { iconButton } from "./icons.js";
import { sketched } from "./sketch.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { NamedRule, Switch, Switches } from "../core/protocol.js" */
/** @import { Extra } from "./controls.js" */

/** @type {Extra} */
export function ruleExplorer(root, player, change) {
  const rules = Universe.ask_static("named_rules");
  const names = nameList(rules);
  names.onchange = () => change(names.value, "now");
  const pair = root.querySelector(".pair");
  pair?.append(names);

  const switches = element("div", { className: "switches" });
  const surprise = iconButton("surprise", "Surprise me", () => showRule(player, root, null));
  const gallery = galleryOf(rules, player);
  const buttons = element("div", { className: "chips" }, gallery.opener, surprise);
  // What changes its height with the rule comes last, so that nothing moves from under the pointer.
  pair?.after(buttons, gallery.root, switches);

  let shownRule = "";
  return (rule) => {
    showIn(names)(rules.some(({ notation }) => notation === rule) ? rule : "");
    if (shownRule === rule) return;
    shownRule = `${rule}`;
    gallery.mark(shownRule);
    const focused = [...switches.querySelectorAll("button")].findIndex((it) =>
      it.matches(":focus"),
    );
    const present = player.view.switches;
    switches.replaceChildren(
      ...countRows(present, (rule) => change(rule, "now")),
      ...caseRow(present, (rule) => player.dispatch({ edit: { replay_under: rule } })),
    );
    switches.querySelectorAll("button")[focused]?.focus();
  };
}

/**
 * @param {Player} player
 * @param {HTMLElement} control
 * @param {string | null} name none for a surprise
 */
function showRule(player, control, name) {
  // On a phone, the settings cover the board.
  control.closest("dialog")?.close();
  if (player.dispatch({ edit: { show_rule: { name, seed: Universe.fresh_seed() } } }))
    player.setPlaying(true);
}

/**
 * @param {NamedRule[]} rules
 * @returns {[string, NamedRule[]][]}
 */
function byFamily(rules) {
  const families = [...new Set(rules.map(({ family }) => family))];
  return families.map((family) => [family, rules.filter((rule) => rule.family === family)]);
}

/** @param {NamedRule[]} rules */
function nameList(rules) {
  const groups = byFamily(rules).map(([label, members]) =>
    element("optgroup", { label }, ...members.map((it) => new Option(it.name, it.notation))),
  );
  const custom = element("option", { value: "", disabled: true }, "Your own");
  return element("select", { ariaLabel: "Presets" }, ...groups, custom);
}

/**
 * @param {Switch} state
 * @param {string} ariaLabel
 * @param {(rule: string) => void} choose
 * @param {(Node | string)[]} face
 */
function switchButton({ is_on, leads_to }, ariaLabel, choose, ...face) {
  const [ariaPressed, onclick] = [`${is_on ?? "mixed"}`, () => choose(leads_to)];
  return element("button", { type: "button", ariaLabel, ariaPressed, onclick }, ...face);
}

/**
 * @param {Switches} switches
 * @param {(rule: string) => void} choose
 */
function countRows({ birth, survival }, choose) {
  if (birth.length === 0) return [];
  return Object.entries({ "Born with": birth, "Survives with": survival }).flatMap(
    ([title, row]) => [
      element("span", { ariaHidden: "true" }, title),
      element(
        "div",
        { className: "counts" },
        ...row.map((state, count) => switchButton(state, `${title} ${count}`, choose, `${count}`)),
      ),
    ],
  );
}

/**
 * @param {Switches} switches
 * @param {(rule: string) => void} choose
 */
function caseRow({ cases }, choose) {
  if (cases.length === 0) return [];
  const tiles = cases.map(([above, state]) => {
    const cells = [...above, state.is_on].map((isOn) =>
      element("i", { className: isOn ? "on" : "" }),
    );
    return switchButton(state, `Alive under ${above.map(Number).join(" ")}`, choose, ...cells);
  });
  return [element("div", { className: "cases" }, ...tiles)];
}

/**
 * @param {NamedRule[]} rules
 * @param {Player} player
 */
function galleryOf(rules, player) {
  const list = element("div", {
    className: "rule-gallery",
    role: "group",
    ariaLabel: "Named rules",
  });
  const caption = element("p");
  const root = element("div", { hidden: true }, list, caption);
  const cards = new Map(
    rules.map((rule) => {
      const { name, sentence } = rule;
      const onclick = () => showRule(player, root, name);
      const frame = element("span", { className: "sketch" });
      return [rule, element("button", { type: "button", title: sentence, onclick }, frame, name)];
    }),
  );

  async function fill() {
    for (const [family, members] of byFamily(rules))
      list.append(element("p", {}, family), ...members.flatMap((rule) => cards.get(rule) ?? []));
    for (const [{ name }, card] of cards) {
      if (!root.isConnected) return;
      card.firstChild?.replaceWith(sketched(Universe.ask_static({ rule_thumbnail: { name } })));
      await nextTask();
    }
  }

  const opener = iconButton("examples", "Browse rules", () => {
    root.hidden = !root.hidden;
    opener.ariaExpanded = `${!root.hidden}`;
    if (!list.hasChildNodes()) fill();
    root.scrollIntoView({ block: "nearest" });
  });
  opener.ariaExpanded = "false";

  /** @param {string} present */
  function mark(present) {
    for (const [{ notation }, card] of cards) card.ariaCurrent = `${notation === present}`;
    setText(caption, rules.find(({ notation }) => notation === present)?.sentence ?? "");
  }
  return { root, opener, mark };
}
