// The Check my program dialog.

import { Universe } from "../../core/engine.js";
import { readStored, writeStored } from "../../saved/storage.js";
import { equipDialog } from "../dialogs.js";
import { button, element } from "../dom.js";
import { offerFile } from "../download.js";
import { answerControls } from "./clarification.js";
import { pictures, words } from "./verdict.js";

/** @import { Answers, Edges, DistinguishingBoard } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

const TITLE = "Check my program";
const STORED_FIELDS = "check";
/** @type {[Edges | null, string][]} */
const EDGES = [
  ["walls", "Walls"],
  ["wrap", "Wrap around"],
  [null, "None (infinite)"],
];

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
const labelled = (text, control) => element("label", {}, element("span", {}, text), control);
/** @type {(properties: Partial<HTMLTextAreaElement>) => HTMLTextAreaElement} */
const sheet = (properties) =>
  element("textarea", { rows: 6, spellcheck: false, wrap: "off", ...properties });
/** @param {HTMLTextAreaElement} field */
const bytesIn = (field) => new TextEncoder().encode(field.value);

/**
 * @param {HTMLElement} bar which it goes after
 * @param {Player} player
 */
export function checkDialog(bar, player) {
  const start = sheet({ placeholder: "0 1 0\n0 1 0\n0 1 0" });
  const output = sheet({ placeholder: "0 0 0\n1 1 1\n0 0 0" });
  const steps = element("input", { type: "number", min: "0", value: "1" });
  const rule = element("input", { type: "text" });
  const edges = element("select", {}, ...EDGES.map(([, label]) => new Option(label)));
  const task = () => ({ rule: rule.value, edges: EDGES[edges.selectedIndex][0] });
  const results = element("div", { className: "verdict", ariaLive: "polite" });

  const boardsRule = () => ["rule", "wrap"].map((name) => player.universe.get(name));
  let takenRule = "";
  let isChecking = false;

  const fields = [start, output, steps, rule, edges];

  function takeBoardsRule() {
    const [text, wraps] = boardsRule();
    [rule.value, edges.selectedIndex, takenRule] = [`${text}`, Number(wraps), `${[text, wraps]}`];
    forgetResults();
  }

  /** The tab keeps them through a reload, and while it shows another page. */
  function storeFields() {
    const values = fields.map((field) => field.value);
    writeStored(STORED_FIELDS, JSON.stringify({ values, takenRule }), "sessionStorage");
  }

  function restoreFields() {
    const stored = JSON.parse(readStored(STORED_FIELDS, "sessionStorage") ?? "null");
    if (!stored) return;
    for (const [index, field] of fields.entries()) field.value = stored.values[index];
    takenRule = stored.takenRule;
  }

  /** What the student has typed stays for as long as the board's own rule does. */
  function followBoard() {
    if (takenRule !== `${boardsRule()}`) takeBoardsRule();
  }

  /** They hold only for what the fields said at the time. */
  function forgetResults() {
    if (isChecking) player.cancelJob();
    player.notices.dismiss();
    results.replaceChildren();
  }

  /** @param {Answers} answers to the questions that the checker has asked so far */
  async function check(answers) {
    const boards = { start: bytesIn(start), output: bytesIn(output), steps: steps.valueAsNumber };
    isChecking = true;
    const hasEnded = await player.runTask({ check: { ...boards, ...task(), answers } });
    isChecking = false;
    if (!hasEnded) return;
    if (results.matches(":focus-within")) checkButton.focus();
    forgetResults();
    const verdict = player.ask("verdict");
    const { clarification, distinguishing_board } = verdict;
    const said = words(verdict);
    results.append(said);
    if (distinguishing_board) said.append(...offerBoard(distinguishing_board));
    if (clarification) {
      /** @param {Answers} more */
      const answer = (more) =>
        check({
          alive: more.alive ?? answers.alive,
          rows: more.rows ?? answers.rows,
          columns: more.columns ?? answers.columns,
        });
      said.append(answerControls(clarification, player.look, answer));
    }
    if (!clarification?.options.length) results.append(pictures(verdict, player.look));
    results.scrollIntoView({ block: "nearest" });
  }

  function checkAfresh() {
    forgetResults();
    check({});
  }

  /** @param {DistinguishingBoard} board */
  function offerBoard(board) {
    return [
      labelled(board.caption, sheet({ value: board.text, readOnly: true })),
      button("Use it as the starting board", () => tryBoard(board), "primary"),
    ];
  }

  /** @param {DistinguishingBoard} board */
  function tryBoard(board) {
    [start.value, output.value, steps.value] = [board.text, "", `${board.steps}`];
    edges.selectedIndex %= 2;
    start.focus();
    storeFields();
    forgetResults();
  }

  /** The text is shown too, for frames that block downloads. */
  function offerTests() {
    const value = Universe.ask_static({ test_set: task() });
    offerFile(new Blob([value]), "life-tests.json");
    results.replaceChildren(
      labelled("Test boards that catch every classic mistake", sheet({ value, readOnly: true })),
    );
  }

  const checkButton = button("Check", checkAfresh, "primary");
  const dialog = element(
    "dialog",
    { className: "wide", ariaLabel: TITLE },
    element("h2", {}, TITLE),
    element(
      "p",
      { className: "help" },
      "Paste the boards just as your program prints them, in any two symbols. Nothing leaves this page.",
    ),
    element(
      "div",
      { className: "sheets" },
      labelled("Starting board", start),
      labelled("What your program printed", output),
    ),
    element(
      "div",
      { className: "plan" },
      labelled("Steps", steps),
      labelled("Rule", rule),
      labelled("Edges", edges),
    ),
    element(
      "div",
      { className: "chips" },
      checkButton,
      button("Download test boards", () => player.dispatch(offerTests)),
    ),
    results,
  );
  equipDialog(dialog);
  for (const field of fields) {
    field.addEventListener("input", forgetResults);
    field.addEventListener("input", storeFields);
  }
  bar.after(dialog);
  restoreFields();
  followBoard();
  return { dialog, followBoard, takeBoardsRule };
}
