// Where this page is, and the scene that it was opened with.

import { isOn } from "./options.js";

const BUILT_IN = "lifetank-link";
const LEFT_BEHIND = "link left behind";

/** The page as it came, before any script changed it. */
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

export function appAddress() {
  return location.href.split("#")[0];
}

/** The fragment, or else the scene that a downloaded copy of the app holds. */
export function currentLink() {
  const builtIn = document.querySelector(`meta[name=${BUILT_IN}]`)?.getAttribute("content");
  return location.hash.slice(1) || (history.state !== LEFT_BEHIND && builtIn) || "";
}

/** From now on, a reload opens neither the fragment nor the built-in scene. */
export function leaveLink() {
  try {
    history.replaceState(LEFT_BEHIND, "", appAddress());
  } catch {
    // A sandbox may refuse, and then there is no autosave either.
  }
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
