// Where this page is, and the link that it was opened with.

import { catalogue, Universe } from "../core/engine.js";
import { historyState, updateHistoryState } from "./history-entry.js";

/** Some mail and chat programs cut longer links. */
export const LONGEST_SAFE_LINK = 2000;
/** A field with a longer address would freeze the page, and a browser may refuse one. */
export const LONGEST_ADDRESS = 1_000_000;

/** The name of the `meta` element in which a downloaded copy of the app holds its link. */
const BUILT_IN = "lifetank-link";

/** The page as it came, before any script changed it. */
const originalPage = document.documentElement.cloneNode(true);

export function appAddress(): string {
  return location.href.split(linkInQuery() ? /[?#]/ : "#")[0];
}

export function isLocalAddress(): boolean {
  return location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.host);
}

/** The page's link, if that is to a board. Otherwise it is empty. */
export function currentLink(): string {
  return linkedLesson() ? "" : cleanedLink();
}

/** Unlike `currentLink`, this works before the engine has started. */
export function mayHaveLink(): boolean {
  return rawLink() !== "" && !new URLSearchParams(rawLink()).has("lesson");
}

/** What follows `lesson=` in the link. */
export function linkedLesson(): string {
  return new URLSearchParams(cleanedLink()).get("lesson") ?? "";
}

/** Whether the page is part of a SCORM package. */
export function isForPlatform(): boolean {
  return Universe.player_options(cleanedLink()).is_scorm_package;
}

export function isEmbedded(): boolean {
  return Universe.player_options(cleanedLink()).is_embedded;
}

/** Unlike `isEmbedded`, this works before the engine has started. */
export function mayBeEmbedded(): boolean {
  return new URLSearchParams(rawLink()).has("embed");
}

/** Takes the link out of the address, and makes this history entry ignore a built-in one. */
export function leaveLink(): void {
  updateHistoryState({ hasLeftLink: true }, appAddress());
}

/** The whole app as one file that opens on `link`. */
export function standalonePage(link: string): string {
  const page = originalPage.cloneNode(true) as HTMLElement;
  const meta = Object.assign(document.createElement("meta"), { name: BUILT_IN, content: link });
  page.querySelector(`meta[name=${BUILT_IN}]`)?.remove();
  page.querySelector("head")?.append(meta);
  return `<!doctype html>\n${page.outerHTML}`;
}

function cleanedLink(): string {
  return Universe.cleaned_link(rawLink());
}

function rawLink(): string {
  if (location.hash) return location.hash.slice(1);
  return historyState().hasLeftLink ? "" : builtInLink() || linkInQuery();
}

function builtInLink(): string {
  return document.querySelector(`meta[name=${BUILT_IN}]`)?.getAttribute("content") ?? "";
}

/** People type `?` for `#`. A query with none of a link's names is the host's own. */
function linkInQuery(): string {
  const query = new URLSearchParams(location.search);
  const isLink = [...catalogue.link_names, ...catalogue.settings].some((name) => query.has(name));
  return isLink && !builtInLink() ? location.search.slice(1) : "";
}
