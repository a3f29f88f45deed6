// Where this page is, and the scene that it was opened with.

import { isOn } from "./options.js";

/**
 * What an entry of the browser's history knows of itself.
 * @typedef {object} Mark
 * @property {import("../saved/database.js").Heading} desk
 * @property {string} [linkWorld] where the board of its link is, once that has been opened
 * @property {boolean} [hasLeftLink]
 */

const BUILT_IN = "lifetank-link";

/** The page as it came, before any script changed it. */
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

export function appAddress() {
  return location.href.split("#")[0];
}

/** The fragment, or else the scene that a downloaded copy of the app holds. */
export function currentLink() {
  const builtIn = document.querySelector(`meta[name=${BUILT_IN}]`)?.getAttribute("content");
  return location.hash.slice(1) || (!history.state?.hasLeftLink && builtIn) || "";
}

/** @returns {Mark | undefined} */
export function markOfEntry() {
  return history.state?.desk ? history.state : undefined;
}

/**
 * @param {Partial<Mark>} mark
 * @param {string} [address]
 */
export function markEntry(mark, address) {
  try {
    history.replaceState({ ...history.state, ...mark }, "", address);
  } catch {
    // A sandbox may refuse, and then there is no autosave either.
  }
}

/** From now on, this entry has neither the fragment nor the built-in scene. */
export function leaveLink() {
  markEntry({ hasLeftLink: true }, appAddress());
}

export function isEmbedded() {
  return isOn(new URLSearchParams(currentLink()), "embed");
}

/**
 * The whole app as one file that opens on `link`.
 * @param {string} link
 */
export function standalonePage(link) {
  const page = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  page.querySelector(`meta[name=${BUILT_IN}]`)?.remove();
  page
    .querySelector("head")
    ?.append(Object.assign(document.createElement("meta"), { name: BUILT_IN, content: link }));
  return `<!doctype html>\n${page.outerHTML}`;
}
