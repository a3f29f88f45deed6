// What the learning tools have to say. It keeps one height, so that the board holds still.

import { BADGES } from "../../core/annotations.js";
import { element, setText } from "../dom.js";
import { sentence } from "../notices.js";

/** @import { Commentary, MarkKind } from "../../core/protocol.js" */
/** @import { Player } from "../../core/player.js" */

const INVITATION = "Explain shows why each cell lives or dies. Predict asks you first.";

/** @param {Player} player */
export function lessonText(player) {
  const words = element("p", { ariaLive: "polite" });
  const pointed = element("p");
  const keys = element("div", { className: "lesson-keys" });
  const root = element(
    "div",
    { className: "lesson", tabIndex: 0, role: "group", ariaLabel: "Lesson" },
    keys,
    pointed,
    words,
  );
  let shownKeys = "";

  /** @param {Commentary} lesson */
  function show(lesson) {
    setText(pointed, lesson.pointed ?? "");
    setText(words, sentence(lesson.sentences.join("\n")) || INVITATION);
    words.classList.toggle("visually-hidden", Boolean(lesson.pointed) && !lesson.is_checked);
    if (shownKeys !== `${lesson.groups}${lesson.legend}`) {
      shownKeys = `${lesson.groups}${lesson.legend}`;
      const groups = lesson.groups.map((label, index) => {
        const onclick = () => player.send({ learn: { single_out: index } });
        return element("button", { type: "button", onclick }, label);
      });
      keys.replaceChildren(...groups, ...lesson.legend.map((kind) => badgeKey(kind)));
    }
    keys.querySelectorAll("button").forEach((button, index) => {
      button.ariaPressed = `${index === lesson.singled_out}`;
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
