// The Goal dialog: a template or a condition, and what a student may use.

import { catalogue, Writing } from "../../core/engine.js";
import { runJob } from "../../core/job.js";
import { request } from "../../core/lesson-requests.js";
import { readStored, writeStored } from "../../saved/storage.js";
import { asSentence } from "../common/text.js";
import { makeDialog, openDialog } from "../dialogs.js";
import { button, element, labelled, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { kitFields } from "./kit.js";

/** @import { GoalTemplate } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/** Later than this, a word on the goal would come out of nowhere. */
const LONGEST_DOUBT_MS = 3000;
/** The session's key for a task and a condition that were typed but not set. */
const DRAFT = "goal-draft";

/** @param {Player} player */
export function openGoalDialog(player) {
  player.setPlaying(false);
  const form = player.ask("goal_form");
  const { goal_spec, templates, names } = form;
  const task = element("textarea", {
    rows: 2,
    className: "prose",
    placeholder: "If this is empty, they read the condition.",
    maxLength: catalogue.longest_note,
  });
  const goal = element("input", {
    type: "text",
    className: "code",
    spellcheck: false,
    autocapitalize: "off",
  });
  const mistake = element("p", { className: "caution", role: "status" });
  const blanks = element("div", { className: "plan" });
  const choice = element(
    "select",
    {
      onchange() {
        const template = templates[choice.selectedIndex];
        if (template) takeUp(template);
        else show(task.value, ownCondition || goal.value);
      },
    },
    ...templates.map((template) => new Option(filled(template.task, template.blanks))),
    new Option("A condition of my own"),
  );
  const kit = kitFields(player, form);
  let templatesTask = "";
  let ownCondition = "";
  let isKitChosen = Boolean(goal_spec);
  kit.root.addEventListener("change", () => (isKitChosen = true));

  /** @param {GoalTemplate} template */
  function takeUp(template) {
    const fields = template.blanks.map(([name, value]) => {
      const input = element("input", {
        type: "number",
        min: "0",
        value: `${value}`,
        oninput: fill,
      });
      return { name, input };
    });
    function fill() {
      /** @type {[string, number][]} */
      const values = fields.map(({ name, input }) => [name, input.valueAsNumber || 0]);
      const isTaskWritten = task.value !== "" && task.value !== templatesTask;
      templatesTask = filled(template.task, values);
      if (!isTaskWritten) task.value = templatesTask;
      goal.value = filled(template.goal, values);
      review();
    }
    blanks.replaceChildren(...fields.map(({ name, input }) => labelled(asSentence(name), input)));
    fill();
  }

  function review() {
    try {
      const usual = player.ask({ default_goal: { goal: goal.value } });
      if (!isKitChosen) kit.show(usual.tools);
      setText(mistake, "");
    } catch (error) {
      setText(mistake, `${asSentence(/** @type {Error} */ (error).message)}`);
    }
    goal.ariaInvalid = `${mistake.textContent !== ""}`;
  }

  function writeOwn() {
    // It would no longer say what is asked.
    if (task.value === templatesTask) task.value = "";
    ownCondition = goal.value;
    choice.selectedIndex = templates.length;
    blanks.replaceChildren();
    review();
  }

  /** @type {(taskText: string, condition: string) => void} */
  function show(taskText, condition) {
    [task.value, goal.value] = [taskText, condition];
    writeOwn();
  }

  function save() {
    const solution = goal_spec?.solution ?? null;
    const set = {
      task: task.value.trim().replaceAll("\n", " "),
      goal: goal.value.trim(),
      tools: kit.read(),
      solution,
    };
    if (!player.dispatch({ goal: { set } })) return;
    writeStored(DRAFT, "", "sessionStorage");
    dialog.close();
    // If that cannot be found out, trying the goal will say why.
    doubtOf(player).then(
      (doubt) => doubt && player.notices.showNews(doubt),
      () => {},
    );
  }

  const remove = button(
    "Remove the goal",
    () => player.dispatch({ goal: { set: null } }) && dialog.close(),
  );
  remove.hidden = !goal_spec;
  /** @type {[task: string, condition: string] | null} */
  const draft = JSON.parse(readStored(DRAFT, "sessionStorage") || "null");
  const restorer = iconButton("restore", "Bring back what I typed last time", () => {
    if (draft) show(...draft);
    draftOffer.hidden = true;
    task.focus();
  });
  const draftOffer = element("div", { className: "chips", hidden: !draft }, restorer);
  const help = `It can name ${names.join(", ")}, and ends with “at step N” or “by step N”.`;
  const dialog = makeDialog(
    "Goal",
    draftOffer,
    labelled("Kind of goal", choice),
    blanks,
    labelled("Task, as the student reads it", task),
    element(
      "div",
      {},
      labelled("Condition", goal),
      element("p", { className: "help" }, help),
      mistake,
    ),
    kit.root,
    element("div", { className: "chips footer" }, remove, button("Set the goal", save, "primary")),
  );
  goal.oninput = writeOwn;
  for (const field of [task, goal])
    field.addEventListener("input", () =>
      writeStored(DRAFT, JSON.stringify([task.value, goal.value]), "sessionStorage"),
    );
  if (goal_spec) {
    kit.show(goal_spec.tools);
    show(goal_spec.task, goal_spec.goal);
  } else takeUp(templates[0]);
  openDialog(dialog.id);
}

/** @param {Player} player */
async function doubtOf({ universe }) {
  const scene = new TextDecoder().decode(await runJob(new Writing(universe, "lesson_page")));
  return request(
    { check_goal: { id: 0, heading: "", text: "", scene } },
    AbortSignal.timeout(LONGEST_DOUBT_MS),
  );
}

/**
 * @param {string} text
 * @param {[string, number][]} values
 */
function filled(text, values) {
  return values.reduce((text, [name, value]) => text.replaceAll(`{${name}}`, `${value}`), text);
}
