// The features that the style sheets use, once the build has rewritten what it can.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { bundleStyles } from "../lib/bundle.js";
import { inRoot } from "../lib/paths.js";

/** @import { CssNode } from "css-tree" */

const SHEETS = ["www/styles/app.css", "www/styles/embed.css"];
const LESSON = "examples/lesson.html";
/** The groups under which the compatibility data lists CSS functions. */
const FUNCTION_GROUPS = [
  "",
  "color.",
  "image.",
  "gradient.",
  "basic-shape.",
  "filter-function.",
  "transform-function.",
];

/** Lists each CSS feature in use, under every path that it may have in the compatibility data. */
export async function styleFeatures() {
  const [, lessonStyles] = readFileSync(inRoot(LESSON), "utf8").split(/<\/?style>/);
  const sheets = await Promise.all(SHEETS.map(async (file) => [file, await bundleStyles(file)]));
  return [...sheets, [LESSON, lessonStyles]].flatMap(([file, text]) => {
    /** @type {string[]} */
    const features = [];
    walk(parse(text, { parseCustomProperty: true }), function (node) {
      features.push(...featuresOf(node, this.declaration?.property));
    });
    return features.map((feature) => ({ feature: `css.${feature}`, file }));
  });
}

/**
 * @param {CssNode} node
 * @param {string} [property] the property whose value contains the node
 */
function featuresOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.media.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return [`properties.${property}.${node.name}`];
    case "Dimension":
      return [`types.length.${node.unit}`];
    case "Function":
      return FUNCTION_GROUPS.map((group) => `types.${group}${node.name}`);
    default:
      return [];
  }
}
