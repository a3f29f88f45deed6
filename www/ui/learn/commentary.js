// What the learning tools have to say. It keeps one height, so that the board holds still.

import { BADGES } from "../../core/overlays/learn-marks.js";
import { asSentence } from "../common/text.js";
import { element, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { sketched } from "../sketch.js";

/** @import { Commentary, MarkKind } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

const INVITATION = "Explain shows why each cell lives or dies. Predict asks you first.";
const INVITATION_TO_RULES =
  "With Explain on, point at a cell to see which rule applies to it, and why.";

/** @param {Player} player */
export function lessonText(player) {
  const words = element("p", { ariaLive: "polite" });
  const score = element("p", { className: "score", ariaLive: "polite" });
  const pointed = element("p");
  const keys = element("div", { className: "lesson-keys" });
  const page = element("span");
  /** @type {(name: "previous" | "next", label: string) => HTMLElement} */
  const turner = (name, label) => {
    const turn = () =>
      player.dispatch({ learn: { browse_mistakes: { is_forward: name === "next" } } });
    return iconButton(name, label, turn, "bare");
  };
  const pager = element(
    "div",
    { className: "pager" },
    turner("previous", "Previous mistake"),
    page,
    turner("next", "Next mistake"),
  );
  const root = element(
    "div",
    { className: "lesson", tabIndex: 0, role: "group", ariaLabel: "Lesson" },
    element("div", { className: "lesson-head" }, element("div", {}, keys, score), pager),
    pointed,
    words,
  );
  let shownKeys = "";

  /**
   * @param {Commentary} lesson
   * @param {boolean} predicts
   */
  function show(lesson, predicts) {
    root.classList.toggle("predicting", predicts);
    root.classList.toggle("of-rules", Boolean(player.spec.rules_text));
    pager.hidden = !lesson.mistake_position;
    setText(page, lesson.mistake_position ?? "");
    setText(score, lesson.score ?? "");
    setText(pointed, lesson.pointed ?? "");
    const invitation = player.spec.rules_text ? INVITATION_TO_RULES : INVITATION;
    setText(words, asSentence(lesson.sentences.join("\n")) || (predicts ? "" : invitation));
    words.classList.toggle("visually-hidden", Boolean(lesson.pointed));
    const wanted = `${lesson.groups.map(({ label, aside }) => label + aside)}${lesson.legend}`;
    if (shownKeys !== wanted) {
      shownKeys = wanted;
      const groups = lesson.groups.map(({ label, aside, sketch }, index) => {
        const onclick = () => player.dispatch({ learn: { highlight_group: index } });
        const words = element("span", {}, label, " ", aside ? element("small", {}, aside) : "");
        return element("button", { type: "button", onclick }, sketched(sketch, 1.2, 5), words);
      });
      keys.replaceChildren(...groups, ...lesson.legend.map((kind) => badgeKey(kind)));
    }
    keys.querySelectorAll("button").forEach((button, index) => {
      button.ariaPressed = `${index === lesson.highlighted_group}`;
    });
  }
  return { root, show };
}

/**
 * @param {MarkKind} kind
 * @param {string} [label]
 */
export function badgeKey(kind, label = BADGES[kind]?.label) {
  const badge = element("i", { className: "badge", ariaHidden: "true" }, BADGES[kind]?.sign ?? "");
  badge.style.background = BADGES[kind]?.color ?? "";
  return element("span", {}, badge, label ?? "");
}
