// The Rules editor: it keeps its field and the world's text in step, and lists what is wrong.

import { Universe } from "../../core/engine.js";
import { button, element, uniqueId } from "../dom.js";
import { restartOffer } from "../settings.js";
import { lineForms } from "./forms.js";

/** @import { Problem } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @import { Field } from "./field.js" */

/** A pause in typing this long applies the text. */
const PAUSE_MS = 600;

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {(root: HTMLElement) => Field} fieldIn
 * @param {AbortSignal} [signal] aborted when the editor is taken away
 */
export function mountEditor(root, player, fieldIn, signal) {
  const code = element("div", { className: "code" });
  const problems = element("div", { className: "problems", role: "status", id: uniqueId() });
  const waiting = restartOffer(player, "This run began with other start lines.");
  const earlier = element(
    "div",
    { className: "waiting" },
    "The board has gone back to earlier rules.",
    button("Apply my text", applyNow),
  );
  root.append(code, problems, earlier, waiting);
  const field = fieldIn(code);
  field.input.setAttribute("aria-describedby", problems.id);
  /** While this runs, the field is ahead of the world. */
  let timer = 0;
  let listed = "";

  /** @param {boolean} isLast whether the next change is undone by itself */
  function apply(isLast) {
    const isAhead = timer !== 0;
    stopWaiting();
    if (isAhead)
      player.dispatch({ edit: { use_control: "rules" } }, { edit: { set: ["rules", field.text] } });
    if (isLast) player.dispatch({ edit: "finish" });
  }

  function applyNow() {
    wait();
    apply(true);
  }

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(apply, PAUSE_MS, false);
    code.classList.add("typing");
  }

  function stopWaiting() {
    clearTimeout(timer);
    timer = 0;
    code.classList.remove("typing");
  }

  function refresh() {
    const { rules_text } = player.spec;
    if (!rules_text || timer) return;
    field.text = player.view.unapplied_text ?? rules_text.text;
    const { awaits_start, has_mistake, has_later_rules } = player.status;
    earlier.hidden = !has_later_rules || has_mistake;
    waiting.hidden = !awaits_start || has_later_rules;
    const found = field.review.problems;
    /** @param {boolean} isWarning */
    const lines = (isWarning) =>
      found.flatMap((it) => (it.is_warning === isWarning ? it.line : []));
    field.mark("has-mistake", lines(false));
    field.mark("has-warning", lines(true));
    field.input.ariaInvalid = `${has_mistake}`;
    if (listed === JSON.stringify(found)) return;
    listed = JSON.stringify(found);
    const note = element(
      "p",
      { className: "help" },
      "The board keeps its last rules until this is mended.",
    );
    problems.replaceChildren(...found.map(problemButton), has_mistake ? note : "");
    // The list takes its room from the field.
    field.revealCaret();
  }

  /** @param {Problem} problem */
  function problemButton({ line, message, is_warning }) {
    const text = line ? `line ${line}: ${message}` : message;
    return button(text, () => field.goTo(line ?? 1), is_warning ? "warning" : "mistake");
  }

  /** @param {string[]} lines */
  function add(lines) {
    const before = field.text.split("\n");
    field.text = lines.reduce(
      (text, line) => Universe.ask_static({ with_line: { text, line } }),
      field.text,
    );
    const number = 1 + field.text.split("\n").findIndex((line, at) => line && line !== before[at]);
    applyNow();
    field.mark("is-new", [number]);
    return () => field.reveal(number);
  }

  let explained = "";
  function showExplainedLine() {
    // While the field is ahead of the world, its lines may have other numbers.
    const line = player.status.uses_learn_tool && !timer ? player.view.commentary.line : null;
    const shown = line ? `${line} ${field.text}` : "";
    if (shown === explained) return;
    explained = shown;
    field.mark("is-explained", [line]);
    if (line && !field.input.matches(":focus")) field.reveal(line);
  }

  field.input.addEventListener("input", () => {
    field.mark("is-new", []);
    wait();
    showExplainedLine();
  });
  field.input.addEventListener("blur", () => signal?.aborted || apply(true));
  // These come before autosave's own listeners, which would miss the last few keys.
  for (const type of ["beforeunload", "pagehide", "visibilitychange"])
    addEventListener(type, () => apply(false), { capture: true, signal });
  signal?.addEventListener("abort", stopWaiting);
  player.on("change", refresh);
  player.on("frame", showExplainedLine);
  lineForms(root, () => field.review, add);
}
