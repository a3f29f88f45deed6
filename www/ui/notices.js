// Errors and news, shown over the board or inside the open dialog.

import { element } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import { Player } from "../core/player.js" */

const NEWS_MS = 7000;

/**
 * The engine's messages start small, to fit into longer ones. A setting's name stays as it is.
 * @param {string} message
 */
export function sentence(message) {
  return message.replace(/^(?!\w+_)[a-z]/, (letter) => letter.toUpperCase());
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountNotices(root, player) {
  const spoken = element("p", { className: "visually-hidden", ariaLive: "polite" });
  root.append(spoken);
  /** @type {HTMLElement | undefined} */
  let current;
  /** What a notice is about: a board, as its author or a student sees it. It goes when that does. */
  const board = () =>
    `${player.spec.name} ${player.status.board.number} ${player.status.is_attempting_goal}`;
  let itsBoard = "";

  /**
   * @param {"alert" | "status"} role
   * @param {string} message
   * @param {HTMLElement[]} [buttons]
   */
  function show(role, message, buttons) {
    // News may be a list of warnings, but an error's further lines may quote someone's text.
    const parts = role === "status" ? message.split("\n") : [message];
    const text = element("p", { role }, parts.map(sentence).join("\n"));
    const chips = buttons && element("div", { className: "chips" }, ...buttons);
    const body = chips ? element("div", {}, text, chips) : text;
    const notice = element("div", { className: "notice" }, body);
    const dismiss = iconButton("close", "Dismiss", () => notice.remove(), "bare");
    notice.append(dismiss);
    current?.remove();
    [current, itsBoard] = [notice, board()];
    placeNotice(root, notice);
    return notice;
  }

  // A problem stays until it is dismissed or the next action is taken.
  let isFresh = false;
  player.on("problem", (message) => {
    show("alert", message);
    isFresh = true;
    setTimeout(() => {
      isFresh = false;
    }, 500);
  });
  player.on("change", () => {
    if (!current?.isConnected) return;
    if (itsBoard !== board() || (!isFresh && current.querySelector("[role=alert]")))
      current.remove();
  });
  player.on("world", () => current?.remove());
  player.on("news", (message) => {
    const notice = show("status", message);
    setTimeout(() => notice.remove(), NEWS_MS + 40 * message.length);
  });
  player.on("offer", ({ message, buttons }) => show("status", message, buttons));
  player.on("announce", (message) => spoken.replaceChildren(message));
}

/**
 * Puts a notice over the board, or in the open dialog, as the page behind that is out of reach.
 * @param {HTMLElement} root
 * @param {HTMLElement} notice
 */
export function placeNotice(root, notice) {
  const dialogs = /** @type {ParentNode} */ (root.getRootNode()).querySelectorAll("dialog");
  const dialog = [...dialogs].filter((it) => it.open).at(-1);
  if (!dialog || dialog.contains(root)) return root.append(notice);
  dialog.append(notice);
  const noteHeight = () => dialog.style.setProperty("--notice-height", `${notice.offsetHeight}px`);
  noteHeight();
  new ResizeObserver(() => notice.isConnected && noteHeight()).observe(notice);
  // If the user is at work low in the dialog, its contents move up by the room that is taken.
  const { top, height } = dialog.getBoundingClientRect();
  const focused = dialog.querySelector(":focus")?.getBoundingClientRect();
  if (focused && focused.bottom > top + height / 2) dialog.scrollTop += notice.offsetHeight;
}
