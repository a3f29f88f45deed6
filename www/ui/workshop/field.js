// The text field of the Rules editor. The engine says how to colour and complete what is in it.

import { createEditor } from "prism-code-editor";
import { autoComplete, registerCompletions, strictFilter } from "prism-code-editor/autocomplete";
import { cursorPosition } from "prism-code-editor/cursor";
import { Token } from "prism-code-editor/prism";
import { insertText, setSelection } from "prism-code-editor/utils";
import { Universe } from "../../core/engine.js";
import { element } from "../dom.js";

/** @import { PrismEditor } from "prism-code-editor" */
/** @import { LineColor, Review } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

const LANGUAGE = "workshop";
/** Well past what the engine takes, so that it can say so, and short of what would freeze the page. */
const LONGEST_TEXT = 30_000;

/** @type {WeakMap<PrismEditor, Player>} */
const players = new WeakMap();

registerCompletions([LANGUAGE], {
  sources: [
    ({ before, pos, explicit }, editor) => {
      const [typed, words] = Universe.ask_static({
        completions: { before, after: editor.value.slice(pos) },
      });
      // Enter after a whole word should begin a line, not lengthen the word.
      if (!explicit && (!typed || words.includes(typed.toLowerCase()))) return undefined;
      return { from: pos - typed.length, options: words.map((label) => ({ label })) };
    },
  ],
});

export class Field {
  /** @type {Review} */
  review;
  #editor;

  /**
   * @param {HTMLElement} root
   * @param {Player} player
   */
  constructor(root, player) {
    this.review = Universe.ask_static({ review: { text: "" } });
    const editor = createEditor(
      root,
      { language: LANGUAGE, value: "", wordWrap: true },
      cursorPosition(),
      autoComplete({ filter: strictFilter }),
    );
    editor.on("tokenize", (tokens, _, text) => {
      this.review = Universe.ask_static({ review: { text } });
      tokens.length = 0;
      for (const [role, piece] of this.review.pieces) tokens.push(new Token(role, piece, piece));
    });
    editor.on("update", () => this.#showSwatches());
    players.set(editor, player);
    this.#editor = editor;
    this.input = Object.assign(editor.textarea, { ariaLabel: "Rules", maxLength: LONGEST_TEXT });
    this.input.setAttribute("autocorrect", "off");
  }

  get text() {
    return this.#editor.value;
  }

  set text(value) {
    if (value === this.text) return;
    const isAnother = value.split("\n", 1)[0] !== this.text.split("\n", 1)[0];
    this.#editor.setOptions({ value });
    if (isAnother) this.reveal(1);
  }

  /**
   * Gives a class to just these lines.
   * @param {string} name
   * @param {(number | null)[]} lines
   */
  mark(name, lines) {
    for (const [number, line] of [...this.#editor.lines].entries())
      line.classList.toggle(name, lines.includes(number));
  }

  /** @param {number} number */
  reveal(number) {
    const { container, lines } = this.#editor;
    const line = lines[number];
    if (!line) return;
    const lowest = line.offsetTop + 2 * line.offsetHeight - container.clientHeight;
    container.scrollTop = Math.min(line.offsetTop, Math.max(lowest, container.scrollTop));
  }

  revealCaret() {
    if (this.#editor.focused) this.reveal(this.#editor.activeLine);
  }

  /** @param {number} number the line at whose end the caret goes */
  goTo(number) {
    this.input.focus();
    setSelection(this.#editor, this.#startOf(number + 1) - 1);
    this.reveal(number);
  }

  /** @param {number} number */
  #startOf(number) {
    const above = this.text.split("\n", number - 1);
    return above.reduce((length, line) => length + line.length + 1, 0);
  }

  #showSwatches() {
    const { wrapper, lines } = this.#editor;
    for (const old of wrapper.querySelectorAll("input")) old.remove();
    for (const swatch of this.review.swatches) lines[swatch.line].append(this.#picker(swatch));
  }

  /**
   * It is for the pointer only: by keyboard, the colour is typed.
   * @param {LineColor} swatch
   */
  #picker({ line, color, from, to }) {
    const picker = element("input", { type: "color", value: color, tabIndex: -1, title: "Colour" });
    picker.onchange = () =>
      insertText(this.#editor, picker.value, this.#startOf(line) + from, this.#startOf(line) + to);
    return picker;
  }
}
