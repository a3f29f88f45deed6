// The Check my program dialog.

import { paintAnnotations } from "../../core/annotations.js";
import { equipDialog } from "../dialogs.js";
import { button, element } from "../dom.js";
import { offerFile } from "../download.js";
import { sentence } from "../notices.js";
import { badgeKey } from "./lesson.js";

/** @import { Edges, Look, Verdict } from "../../core/protocol.js" */
/** @import { Player } from "../../core/player.js" */

const TITLE = "Check my program";
const PICTURE_PIXELS = 600;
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

  function takeBoardsRule() {
    const [text, wraps] = boardsRule();
    [rule.value, edges.selectedIndex, takenRule] = [`${text}`, Number(wraps), `${[text, wraps]}`];
    forgetResults();
  }

  /** What the student has typed stays for as long as the board's own rule does. */
  function followBoard() {
    if (takenRule !== `${boardsRule()}`) takeBoardsRule();
  }

  /** They hold only for what the fields said at the time. */
  function forgetResults() {
    if (isChecking) player.cancelJob();
    dialog.querySelector(".notice")?.remove();
    results.replaceChildren();
  }

  async function check() {
    forgetResults();
    const boards = { start: start.value, output: output.value, steps: steps.valueAsNumber };
    isChecking = true;
    const hasEnded = await player.run({ check: { ...boards, ...task() } });
    isChecking = false;
    if (!hasEnded) return;
    results.append(...describe(player.ask("verdict"), player.look, tryBoard));
    results.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} board */
  function tryBoard(board) {
    [start.value, output.value, steps.value] = [board, "", "1"];
    edges.selectedIndex %= 2;
    start.focus();
    forgetResults();
  }

  /** The text is shown too, for frames that block downloads. */
  function offerTests() {
    const value = player.ask({ test_set: task() });
    offerFile(new Blob([value]), "life-tests.json");
    results.replaceChildren(
      labelled("Test boards that catch every classic mistake", sheet({ value, readOnly: true })),
    );
  }

  const dialog = element(
    "dialog",
    { className: "wide", ariaLabel: TITLE },
    element("h2", {}, TITLE),
    element(
      "p",
      { className: "help" },
      "Paste a grid of 0 and 1, a picture made of characters, or RLE. Nothing leaves this page.",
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
      button("Check", check, "primary"),
      button("Download test boards", () => player.touch(offerTests)),
    ),
    results,
  );
  equipDialog(dialog);
  dialog.addEventListener("input", forgetResults);
  bar.after(dialog);
  takeBoardsRule();
  return { dialog, followBoard, takeBoardsRule };
}

/**
 * @param {Verdict} verdict
 * @param {Look} look
 * @param {(board: string) => void} tryBoard
 */
function describe(verdict, look, tryBoard) {
  const { is_right, summary, notes, diagnosis, advice, telling_board: board } = verdict;
  const words = element(
    "div",
    {},
    element("h3", { className: is_right ? "right" : "" }, summary),
    element("p", {}, diagnosis),
    element("ul", {}, ...advice.map((text) => element("li", {}, text))),
    ...notes.map((note) => element("p", { className: "help" }, `${sentence(note)}.`)),
  );
  if (board) {
    words.append(
      labelled(
        "One step from this board tells them apart",
        sheet({ value: board, readOnly: true }),
      ),
      button("Use it as the starting board", () => tryBoard(board), "primary"),
    );
  }
  const keys = is_right ? [] : [badgeKey("missed", "Missing"), badgeKey("wrong", "Too many")];
  return [
    words,
    element(
      "div",
      {},
      picture(verdict, look),
      element("div", { className: "lesson-keys" }, ...keys),
    ),
  ];
}

/**
 * The student's board, with its wrong cells marked.
 * @param {Verdict} verdict
 * @param {Look} look
 */
function picture({ cells, columns, rows }, look) {
  const size = Math.ceil(PICTURE_PIXELS / Math.max(columns, rows));
  const canvas = element("canvas", {
    width: columns * size,
    height: rows * size,
    role: "img",
    ariaLabel: "Your output",
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(x: number, y: number) => void} */
  const fill = (x, y) => context.fillRect(x * size, y * size, 0.95 * size, 0.95 * size);
  context.fillStyle = look.background;
  for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) fill(x, y);
  context.fillStyle = look.swatches[1].color;
  for (const { at, is_alive } of cells) if (is_alive) fill(at.x, at.y);
  const marks = cells.flatMap(({ at, is_alive, fault }) => {
    const bounds = { x: at.x * size, y: at.y * size, width: size, height: size };
    return fault ? { bounds, kind: fault, text: "", is_alive } : [];
  });
  paintAnnotations(context, marks, look);
  return canvas;
}
