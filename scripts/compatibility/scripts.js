// Finds the browser features that the page's scripts use, with TypeScript's type checker.

import { relative } from "node:path";
import {
  isIdentifier,
  isObjectBindingPattern,
  isObjectLiteralExpression,
  isPropertyAccessExpression,
} from "typescript/ast";
import { API } from "typescript/sync";
import { inRoot, ROOT } from "../lib/paths.js";

/** @import { Identifier, Node } from "typescript/ast" */
/** @import { Checker } from "typescript/sync" */

const BUILT_IN = /\blib\.[\w.]+\.d\.ts$/;
const ELEMENT_MIXINS = [
  "ARIAMixin",
  "ChildNode",
  "GlobalEventHandlers",
  "HTMLOrSVGElement",
  "ParentNode",
];

/** Lists each use of a feature, under every path that it may have in the compatibility data. */
export function scriptFeatures() {
  const api = new API({ cwd: ROOT });
  try {
    const snapshot = api.createSnapshot({ openProjects: [inRoot("tsconfig.json")] });
    const [{ program, checker }] = snapshot.getProjects();
    return program.getSourceFileNames().flatMap((name) => {
      const [file, source] = [relative(ROOT, name), program.getSourceFile(name)];
      if (!source || !/^www.*(?<!\.d)\.(js|tsx?)$/.test(file)) return [];
      return identifiersIn(source).flatMap((node) =>
        featuresOf(node, checker).map((feature) => ({ feature, file })),
      );
    });
  } finally {
    api.close();
  }
}

/** @param {Node} node */
function identifiersIn(node, found = /** @type {Identifier[]} */ ([])) {
  if (isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

/**
 * @param {Identifier} node
 * @param {Checker} checker
 */
function featuresOf(node, checker) {
  const holder = holderOf(node, checker);
  const type = holder && checker.getNonNullableType(holder);
  const symbol = type
    ? checker.getPropertyOfType(type, node.text)
    : checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => BUILT_IN.test(path))) return [];
  const { name } = symbol;
  if (!type) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

  // TypeScript declares many members in mixins, but the data lists them under each interface.
  const declarer = symbol.getParent()?.name ?? "";
  const owners = ELEMENT_MIXINS.includes(declarer)
    ? ["Element", "HTMLElement"]
    : [declarer, type.getSymbol()?.name ?? ""];
  const { parent } = node;
  if (isPropertyAccessExpression(parent) && isIdentifier(parent.expression))
    owners.push(parent.expression.text);
  return owners
    .map((owner) => `${owner.replace(/^Readonly|Constructor$/, "")}.${name}`)
    .flatMap((path) => [`api.${path}`, `api.${path}_static`, `javascript.builtins.${path}`]);
}

/**
 * The type of which a name is a member: in `a.name`, `{ name } = a` or `make({ name })`.
 * @param {Identifier} node
 * @param {Checker} checker
 */
function holderOf(node, checker) {
  const { parent } = node;
  if (isPropertyAccessExpression(parent) && parent.name === node)
    return checker.getTypeAtLocation(parent.expression);
  if (parent.getStart() !== node.getStart()) return undefined;
  if (isObjectBindingPattern(parent.parent)) return checker.getTypeAtLocation(parent.parent);
  if (isObjectLiteralExpression(parent.parent)) return checker.getContextualType(parent.parent);
  return undefined;
}
