// One page in the list of a lesson that is being written.

import { catalogue } from "../../core/engine.js";
import { request } from "../../core/lesson-requests.js";
import { paintPage } from "../../saved/thumbnails.js";
import { asSentence } from "../common/text.js";
import { element, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { isPageDark } from "../page-theme.js";

/** @import { Page } from "../../core/protocol.js" */

/**
 * @param {Page} page which its fields change in place
 * @param {{ move: (step: number) => void, remove: () => void, preview: () => void, editBoard: () => void }} actions
 * @param {() => void} save
 */
export function pageCard(page, { move, remove, preview, editBoard }, save) {
  const canvas = element("canvas", { width: 1, height: 1 });
  const heading = element("input", {
    type: "text",
    value: page.heading,
    maxLength: catalogue.longest_title,
    ariaLabel: "Heading",
    placeholder: "Heading",
  });
  const text = element("textarea", {
    rows: 3,
    value: page.text,
    maxLength: catalogue.longest_text,
    ariaLabel: "Text",
    placeholder: "A few sentences for the student",
  });
  const doubt = element("p", { className: "caution" });
  const [up, down] = [
    iconButton("up", "Move up", () => move(-1), "bare"),
    iconButton("down", "Move down", () => move(1), "bare"),
  ];
  const uses = element(
    "div",
    { className: "uses" },
    iconButton("play", "Preview", preview),
    iconButton("draw", "Edit the board", editBoard),
    up,
    down,
    iconButton("clear", "Delete the page", remove, "bare"),
  );
  const root = element("li", {}, canvas, heading, text, doubt, uses);
  root.oninput = () => {
    Object.assign(page, { heading: heading.value, text: text.value });
    save();
  };
  paintPage(canvas, page, isPageDark());
  request({ check_goal: page }, whileShown(root)).then(
    (words) => setText(doubt, words ?? ""),
    (error) => root.isConnected && setText(doubt, asSentence(error.message)),
  );
  return {
    scene: page.scene,
    focus: () => (page.heading ? text : heading).focus(),
    /** @type {(index: number, count: number) => HTMLElement} */
    numbered(index, count) {
      [up.ariaDisabled, down.ariaDisabled] = [`${index === 0}`, `${index === count - 1}`];
      return Object.assign(root, { ariaLabel: `Page ${index + 1}` });
    },
  };
}

/**
 * A signal for work that is of no use once the dialog has closed.
 * @param {HTMLElement} card
 */
function whileShown(card) {
  const controller = new AbortController();
  queueMicrotask(() => card.closest("dialog")?.addEventListener("close", () => controller.abort()));
  return controller.signal;
}
