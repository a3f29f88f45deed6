// The bar of learning tools, folded away until the Learn button or a link asks for it.

import { button, element } from "../dom.js";
import { iconButton } from "../icons.js";
import { boundControl } from "../settings.js";
import { checkDialog } from "./check.js";
import { lessonText } from "./lesson.js";
import { timeline } from "./timeline.js";

/** @import { Player } from "../../core/player.js" */

/**
 * @param {HTMLElement} bar
 * @param {HTMLElement} tools where the Learn button goes
 * @param {Player} player
 */
export function mountLearn(bar, tools, player) {
  const toggle = iconButton("learn", "Learn", () => unfold(Boolean(bar.hidden)));
  toggle.className = "learn-toggle";
  tools.querySelector(".brushes")?.before(toggle);

  const identify = () => player.run("identify");
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const checker = () => {
    dialog ??= checkDialog(bar, player);
    return dialog;
  };
  const inquiries = [
    button("Identify", identify),
    button("Check my program", () => checker().showModal()),
  ];
  const answer = button(
    "Check my answer",
    () => player.send({ learn: "check_guesses" }),
    "primary",
  );
  const again = button("Try again", () => player.send({ learn: "guess_again" }));
  const next = button("Next", () => player.step(), "primary");
  const lifeTools = element("div", { className: "learn-tools" });
  const [scrubber, text] = [timeline(player), lessonText(player)];
  bar.append(lifeTools, scrubber.root, text.root);
  /** @type {(ReturnType<typeof boundControl> & { name: string })[]} */
  let switches = [];

  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    bar.hidden = !isOpen;
    player.act((universe) => {
      if (isOpen) return;
      for (const { name } of switches) universe.set(name, false);
      universe.send({ learn: "forget_census" });
    });
  }

  function refresh() {
    const { is_studying, is_predicting: predicts } = player.status;
    if (is_studying) bar.hidden = false;
    toggle.ariaPressed = `${!bar.hidden}`;
    if (bar.hidden) return;
    const lesson = player.ask("commentary");
    const hadFocus = [answer, again, next].some((control) => control.matches(":focus"));
    for (const control of [...inquiries, scrubber.root]) control.hidden = predicts;
    answer.hidden = !predicts || lesson.is_checked;
    again.hidden = next.hidden = !lesson.is_checked;
    if (hadFocus && !bar.querySelector(":not([hidden]):focus"))
      (lesson.is_checked ? next : answer).focus();
    for (const control of [...switches, scrubber]) control.refresh();
    text.show(lesson);
  }

  bar.hidden = true;
  player.on("world", () => {
    const settings = player.spec.settings.filter(({ group }) => group.place === "learn");
    switches = settings.map((setting) => ({
      ...boundControl(player, setting),
      name: setting.name,
    }));
    lifeTools.replaceChildren(
      ...switches.map(({ root }) => root),
      ...inquiries,
      answer,
      again,
      next,
    );
    lifeTools.hidden = text.root.hidden = switches.length === 0;
  });
  player.on("change", refresh);
  player.on("frame", refresh);
  player.on("learn", (tool) => {
    bar.hidden = !tool;
    dialog?.close();
    refresh();
    if (lifeTools.hidden) return;
    if (tool === "identify") identify();
    if (tool !== "check") return;
    // An embed must not block someone else's page or take its focus, so there it fills the player.
    if (bar.getRootNode() === document) checker().showModal();
    else checker().open = true;
  });
}
