// Parses JavaScript, and answers small questions about its tree.

import { createRequire } from "node:module";

/** @typedef {{ type: string, start: number, end: number, [field: string]: any }} Node */

/** @type {typeof import("acorn")} A sandbox shows the parser only where it really is. */
const acorn = createRequire(import.meta.url)(process.argv[2]);

/**
 * Takes a module, a CommonJS file and a script alike.
 * @param {string} text
 * @returns {Node}
 */
export function parse(text) {
  return acorn.parse(text, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  });
}

/**
 * A node and all within it, outer ones first.
 * @param {Node} node
 * @returns {Generator<Node>}
 */
export function* nodesIn(node, entersFunctions = true) {
  yield node;
  if (isFunction(node) && !entersFunctions) return;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") yield* nodesIn(child, entersFunctions);
  }
}

/** @param {Node | undefined} node */
export const isFunction = (node) => /Function/.test(node?.type ?? "");

/**
 * The names that a pattern such as `{ a, b: [c] }` declares.
 * @param {Node | null} pattern
 * @returns {string[]}
 */
export function namesBoundBy(pattern) {
  if (!pattern) return [];
  const { name, elements, properties, value, left, argument } = pattern;
  return name
    ? [name]
    : (elements ?? properties ?? [value ?? left ?? argument]).flatMap(namesBoundBy);
}

/**
 * The names of the variables that some code uses, and does not declare itself.
 * @param {Node} code
 */
export function namesReadBy(code) {
  const nodes = [...nodesIn(code)];
  const keys = new Set(nodes.map((it) => !it.computed && !it.shorthand && (it.property ?? it.key)));
  const patterns = nodes.flatMap((it) => [it.id ?? null, ...(it.params ?? [])]);
  const own = patterns.flatMap(namesBoundBy);
  const variables = nodes.filter((it) => it.type === "Identifier" && !keys.has(it));
  return variables.map(({ name }) => name).filter((name) => !own.includes(name));
}

/**
 * @param {Function} method
 * @returns {{ name: string, isRequired: boolean }[]}
 */
export function parameterNames(method) {
  // A method's text is no expression by itself, and that of a bound function cannot be parsed.
  const text = Function.prototype.toString.call(method);
  if (text.includes("[native code]")) return [{ name: "board", isRequired: true }];
  const isExpression = /^(async\s+)?(function\b|\(|[\w$]+\s*=>)/.test(text);
  const tree = acorn.parse(isExpression ? `(${text})` : `({${text}})`, {
    ecmaVersion: "latest",
    checkPrivateFields: false,
  });
  return ([...nodesIn(tree)].find(isFunction)?.params ?? []).map((/** @type {Node} */ it) => ({
    name: it.name ?? it.left?.name ?? "options",
    isRequired: it.type !== "AssignmentPattern" && it.type !== "RestElement",
  }));
}
