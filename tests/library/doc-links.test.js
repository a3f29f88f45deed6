// The manual's relative links, anchors and pictures all lead somewhere, and nothing in docs/ is unused.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { PAGES } from "../support/docs.js";

const CHANGELOG = { name: "CHANGELOG.md", text: readFileSync(inRoot("CHANGELOG.md"), "utf8") };
const withoutCodeBlocks = (text) => text.replace(/^(`{3,}).*?^\1$/gms, "");

const LINKS = [...PAGES, CHANGELOG].flatMap(({ name, text }) =>
  [
    ...withoutCodeBlocks(text).matchAll(/(!?)\[([^\]]*)\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].map(([markdown, bang, label, path, anchor]) => ({
    place: `${name}: ${markdown}`,
    page: name,
    isPicture: bang === "!",
    label,
    target: path ? posix.join(posix.dirname(name), path) : name,
    anchor,
  })),
);

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(name) {
  const text = withoutCodeBlocks(readFileSync(inRoot(name), "utf8"));
  return [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

const placesOf = (links) => links.map(({ place }) => place);

test("every relative link leads to a file, and to its heading", () => {
  assert.ok(LINKS.some(({ anchor }) => anchor));
  const isBroken = ({ target, anchor }) =>
    !existsSync(inRoot(target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  assert.deepEqual(placesOf(LINKS.filter(isBroken)), []);
});

test("every picture is shown, with alt text", () => {
  const pictures = LINKS.filter(({ isPicture }) => isPicture);
  assert.deepEqual(placesOf(pictures.filter(({ label }) => !label.trim())), []);
  assert.deepEqual(
    new Set(pictures.map(({ target }) => target)),
    new Set(readdirSync(inRoot("docs/images")).map((name) => `docs/images/${name}`)),
  );
});

test("the manual's index leads to every page", () => {
  const listed = LINKS.filter(({ page }) => page === "docs/README.md").map(({ target }) => target);
  const unlisted = PAGES.map(({ name }) => name).filter((name) => !listed.includes(name));
  assert.deepEqual(unlisted, ["README.md", "docs/README.md"]);
});
