// Small forms that write a line of the language, for those who do not know it yet.

import { asSentence } from "../common/text.js";
import { element, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { FORMS } from "./questions.js";

/** @import { Review } from "../../core/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {() => Review} review of the text as it stands
 * @param {(lines: string[]) => () => void} add throws if they have a mistake; its result shows them
 */
export function lineForms(root, review, add) {
  const buttons = Object.entries(FORMS).map(([noun, questionsFor]) => {
    const opener = iconButton("add", noun, () => open(`Add a ${noun}`, questionsFor, opener));
    return Object.assign(opener, { title: `Add a ${noun}`, ariaLabel: `Add a ${noun}` });
  });
  const adders = element("div", { className: "chips adders" }, ...buttons);
  root.append(adders);

  /**
   * @param {string} title
   * @param {(typeof FORMS)[keyof typeof FORMS]} questionsFor
   * @param {HTMLElement} opener
   */
  function open(title, questionsFor, opener) {
    const { rows, write } = questionsFor(review());
    const preview = element("output", { ariaLabel: "It will write", ariaLive: "off" });
    const problem = element("p", { className: "mistake", role: "alert" });
    const cancel = element("button", { type: "button", onclick: close }, "Cancel");
    const submit = element("button", { className: "primary" }, "Add");
    const answers = element("div", { className: "chips" }, cancel, submit);
    const form = element(
      "form",
      { className: "line-form", ariaLabel: title, tabIndex: -1, noValidate: true },
      element("h3", {}, title),
      element("div", { className: "questions" }, ...rows, preview),
      problem,
      answers,
    );

    function close() {
      form.remove();
      opener.focus();
    }

    function showLines() {
      setText(preview, write().join("\n"));
      setText(problem, "");
    }

    form.oninput = showLines;
    form.onsubmit = (event) => event.preventDefault();
    form.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    };
    // A sandboxed frame may not submit forms, even to a script, but Enter still clicks this.
    submit.onclick = (event) => {
      event.preventDefault();
      try {
        const reveal = add(write());
        close();
        reveal();
      } catch (error) {
        setText(problem, `${asSentence(/** @type {Error} */ (error).message)}.`);
      }
    };
    showLines();
    root.append(form);
    // A phone's keyboard would cover the rest of the form.
    const first = matchMedia("(pointer: coarse)").matches ? form : form.elements[0];
    /** @type {HTMLElement} */ (first).focus();
  }
}
