// The bar of a board that has a goal: the task, the student's budget and tools, Try, and the outcome.

import { asSentence } from "../common/text.js";
import { button, element, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { wantsStillness } from "../options.js";
import { boundControl } from "../settings.js";
import { undoButton } from "../tools.js";

/** @import { GoalStatus } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountQuest(root, player) {
  /** @type {((quest: GoalStatus) => void) | undefined} made when there is first a goal */
  let show;
  Object.assign(root, { hidden: true, role: "group", ariaLabel: "Goal" });
  player.on("progress", () => {
    const quest = player.view.goal;
    root.hidden = !quest;
    if (!quest) return;
    if (!show) player.mount(() => (show = questBar(root, player)));
    show?.(quest);
  });
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
function questBar(root, player) {
  const task = element("p", { className: "task" });
  const outcome = element("p", { className: "outcome", role: "status" });
  const budget = element("p", { className: "budget", ariaLive: "polite" });
  const kit = studentsKit(player);
  const attempt = button("Try", tryOrSkip, "primary");
  const startOver = () => player.dispatch({ goal: "start_over" });
  const again = iconButton("restore", "Start over", startOver, "bare");
  const buttons = element(
    "div",
    { className: "quest-buttons" },
    budget,
    undoButton(player),
    again,
    attempt,
  );
  root.prepend(element("div", { className: "quest-words" }, task, outcome), kit.root, buttons);
  for (const part of /** @type {HTMLElement[]} */ ([root, player.canvas]))
    part.addEventListener("keydown", dropStamp);

  /** @param {KeyboardEvent} event which would otherwise close a lesson */
  function dropStamp(event) {
    if (event.key !== "Escape" || !player.status.is_attempting_goal || !player.view.tools.has_stamp)
      return;
    event.preventDefault();
    player.dispatch({ tool: "put_away" });
  }

  /** @param {MouseEvent} [event] */
  async function tryOrSkip(event) {
    if (event && event.detail > 1) return;
    const isFresh = player.view.goal?.judged_at === null;
    if (isFresh && !(await player.runTask("try"))) return;
    if (isFresh && !wantsStillness()) return player.setPlaying(true);
    const end = player.view.goal?.judged_at;
    if (end) player.runTask({ go_to: `${end}` });
  }

  return (/** @type {GoalStatus} */ quest) => {
    const { is_attempting, result, problem, judged_at } = quest;
    setText(task, quest.task);
    const waiting = judged_at === null ? quest.hint : "Trying…";
    const trouble = problem && asSentence(problem);
    setText(outcome, trouble ?? result?.sentences.join(" ") ?? waiting);
    root.dataset.outcome = result || problem ? `${Boolean(result?.is_met)}` : "";
    setText(budget, quest.allowances.map(([words]) => words).join(" · "));
    budget.classList.toggle(
      "overspent",
      quest.allowances.some(([, isOver]) => isOver),
    );
    setText(attempt, judged_at === null ? "Try" : "Skip ahead");
    buttons.hidden = !is_attempting;
    kit.show(quest);
  };
}

/**
 * The stamps and the settings that the author has allowed.
 * @param {Player} player
 */
function studentsKit(player) {
  const root = element("div", { className: "quest-kit" });
  /** @type {(() => void)[]} */
  let refreshers = [];
  let builtFor = "";

  /** @param {string[]} names */
  function stampButtons(names) {
    let taken = "";
    const takers = names.map((name) =>
      iconButton("stamp", name, () => {
        const isHeld = player.view.tools.has_stamp && taken === name;
        taken = name;
        player.dispatch({ tool: isHeld ? "put_away" : { take_stamp: name } });
        player.setDrawing(true);
        if (!isHeld) player.canvas.focus({ preventScroll: true });
      }),
    );
    const turners = [
      iconButton("rotate", "Rotate", () => player.dispatch({ tool: { turn: "clockwise" } })),
      iconButton("flip", "Flip", () => player.dispatch({ tool: { turn: "flip" } })),
    ];
    refreshers.push(() => {
      const { has_stamp } = player.view.tools;
      for (const taker of takers) taker.ariaPressed = `${has_stamp && taker.title === taken}`;
      for (const turner of turners) Object.assign(turner, { disabled: !has_stamp });
    });
    return element(
      "div",
      { className: "stamps", role: "group", ariaLabel: "Stamps" },
      ...takers,
      ...turners,
    );
  }

  /** @param {GoalStatus} quest */
  function show({ is_attempting, stamps, settings }) {
    const wanted = JSON.stringify([player.spec.name, stamps, settings]);
    if (wanted !== builtFor) {
      const allowed = player.spec.settings.filter(({ name }) => settings.includes(name));
      const controls = allowed.map((setting) => boundControl(player, setting));
      [builtFor, refreshers] = [wanted, controls.map(({ refresh }) => refresh)];
      root.replaceChildren(...controls.map(({ root }) => root));
      if (stamps.length > 0) root.prepend(stampButtons(stamps));
    }
    root.hidden = !is_attempting || !root.hasChildNodes();
    if (!root.hidden) for (const refresh of refreshers) refresh();
  }
  return { root, show };
}
