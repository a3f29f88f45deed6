// What the Learn bar holds.

import { button, element } from "../dom.js";
import { boundControl } from "../settings.js";
import { checkDialog } from "./check.js";
import { lessonText } from "./commentary.js";
import { timeline } from "./timeline.js";

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {HTMLElement} bar
 * @param {Player} player
 */
export function learningTools(bar, player) {
  const identify = () => player.runTask("identify");
  /** @type {ReturnType<typeof checkDialog> | undefined} */
  let checker;
  const checkerDialog = () => {
    checker ??= checkDialog(bar, player);
    return checker.dialog;
  };
  const inquiries = [
    button("Identify", identify, "inquiry"),
    button("Check my program", () => checkerDialog().showModal(), "inquiry"),
  ];
  const answer = button(
    "Check my answer",
    () => player.dispatch({ learn: "check_guesses" }),
    "primary",
  );
  const again = button("Try again", () => player.dispatch({ learn: "guess_again" }));
  const next = button("Next", () => player.step(), "primary onward");
  const lifeTools = element("div", { className: "learn-tools" });
  const [scrubber, text] = [timeline(player), lessonText(player)];
  bar.append(lifeTools, scrubber.root, text.root);
  /** @type {(ReturnType<typeof boundControl> & { name: string })[]} */
  let switches = [];
  /** @type {Player["spec"] | undefined} */
  let suited;

  /** Not on the `world` event, as one of its earlier listeners may ask for a refresh. */
  function suitWorld() {
    if (suited === player.spec) return;
    suited = player.spec;
    const settings = player.spec.settings.filter(({ group }) => group.place === "learn");
    switches = settings.map((setting) => ({
      ...boundControl(player, setting),
      name: setting.name,
    }));
    const controls = [...switches.map(({ root }) => root), ...inquiries, answer, again, next];
    lifeTools.replaceChildren(...controls);
    lifeTools.hidden = text.root.hidden = switches.length === 0;
  }

  return {
    /** @param {boolean} isLocked whether Predict must stay on */
    refresh(isLocked) {
      suitWorld();
      const [predicts, lesson] = [player.status.is_predicting, player.view.commentary];
      const isChecked = Boolean(lesson.score);
      const hadFocus = [answer, again, next].some((control) => control.matches(":focus"));
      for (const control of inquiries) control.hidden = predicts || !player.spec.has_patterns;
      scrubber.root.hidden = predicts;
      answer.hidden = !predicts || isChecked;
      again.hidden = next.hidden = !isChecked;
      if (hadFocus && !bar.querySelector(":not([hidden]):focus"))
        (isChecked ? next : answer).focus();
      for (const control of [...switches, scrubber]) control.refresh();
      lifeTools
        .querySelector("[data-setting=predict] input")
        ?.toggleAttribute("disabled", isLocked);
      text.show(lesson, predicts);
      if (player.spec.has_patterns) checker?.followBoard();
    },

    putAway() {
      suitWorld();
      for (const { name } of switches) player.universe.set(name, false);
      player.universe.send({ learn: "forget_census" });
    },

    /** @param {string} tool as a link names it */
    takeUp(tool) {
      checker?.dialog.close();
      if (!player.spec.has_patterns) return;
      checker?.takeBoardsRule();
      if (tool === "identify") identify();
      if (tool !== "check") return;
      // An embed must not block someone else's page or take its focus, so there it fills the player.
      if (bar.getRootNode() === document) checkerDialog().showModal();
      else checkerDialog().open = true;
    },
  };
}
