// The manual's pages, and the examples in them.

import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/paths.js";

const inDocs = readdirSync(inRoot("docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replaceAll("\\", "/"));

export const PAGES = ["README.md", ...inDocs.map((name) => `docs/${name}`)].map((name) => ({
  name,
  text: readFileSync(inRoot(name), "utf8"),
}));

/** The fenced blocks that are marked with one of `languages`. */
export function examples(...languages) {
  return PAGES.flatMap(({ name, text }) =>
    [...text.matchAll(/^```([^`\s]*)\n(.*?)^```$/gms)]
      .filter(([, language]) => languages.includes(language))
      .map(({ 2: code, index }) => ({
        place: `${name}:${text.slice(0, index).split("\n").length}`,
        code,
      })),
  );
}
