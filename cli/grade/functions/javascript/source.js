// Rewrites a script or a module as the body of a function, line for line. A top-level statement
// that fails no longer stops the others, and one that leads to the main loop is left out.
// The function returns another, which gives the value of a top-level name.

import { isFunction, namesBoundBy, namesReadBy, nodesIn, parse } from "./syntax.js";

/** @import { Node } from "./syntax.js" */

const ACTIONS = /^(Call|New|Await)Expression$|^(For|While|DoWhile)\w*Statement$/;
const NOT_RUN = `(() => { throw new Error("it needs a value that only the main loop makes"); })()`;

export class Source {
  /** @type {Map<string, Node>} what each top-level name is declared as */
  #definitions = new Map();
  /** @type {string[]} statements for the end */
  #ending = [];

  /**
   * @param {string} text
   * @param {string} functionName
   * @param {(name: string) => boolean} isSize whether a variable is to hold the board's size
   */
  constructor(text, functionName, isSize) {
    this.functionName = functionName;
    this.isSize = isSize;
    this.text = unwrapped(text.replace(/^\uFEFF?#!.*/, ""), functionName);
    this.tree = parse(this.text);
    for (const statement of this.tree.body) {
      for (const [name, value] of declarationsOf(statement)) this.#definitions.set(name, value);
    }
    this.declared = new Set(this.#definitions.keys());

    let [body, end] = ["", 0];
    for (const statement of this.tree.body) {
      const rewritten = this.#statement(statement);
      const lostLines = lineCount(this.#textOf(statement)) - lineCount(rewritten);
      body += this.text.slice(end, statement.start) + rewritten + "\n".repeat(lostLines);
      end = statement.end;
    }
    const isModule = this.tree.body.some((/** @type {Node} */ it) => /^(Im|Ex)port/.test(it.type));
    const isStrict = isModule || this.tree.body[0]?.directive === "use strict";
    const ending = this.#ending.map((statement) => `try { ${statement} } catch {}`).join("");
    // The inner function lets the file declare a name such as `module` itself.
    this.code = `return (() => { ${isStrict ? '"use strict";' : ""}${body}
      ${ending} return (__name) => eval(__name); })()`;
  }

  globalsOfFunction() {
    const definition = this.#definitions.get(this.functionName);
    const names = definition ? this.#reachedFrom(definition).flatMap(namesReadBy) : [];
    return [...this.declared].filter((name) => names.includes(name));
  }

  functionNames() {
    return [...new Set([...nodesIn(this.tree)].flatMap((node) => nameOfFunction(node) ?? []))];
  }

  /**
   * @param {Node} node
   * @returns {string}
   */
  #statement(node) {
    switch (node.type) {
      case "FunctionDeclaration":
        return this.#textOf(node);
      case "ClassDeclaration":
        return `const ${node.id.name} = __loader.attempt(() => ${this.#textOf(node)});`;
      case "VariableDeclaration":
        return `${node.kind} ${node.declarations.map(this.#declarator, this).join(", ")};`;
      case "ImportDeclaration":
        return node.specifiers
          .map((/** @type {Node} */ { type, local, imported }) => {
            const key =
              type === "ImportNamespaceSpecifier" ? "" : `.${imported?.name ?? "default"}`;
            return `const ${local.name} = __loader.import(${node.source.raw})${key};`;
          })
          .join("");
      case "ExportAllDeclaration":
        return `Object.assign(__loader.module.exports, __loader.import(${node.source.raw}));`;
      case "ExportNamedDeclaration":
        for (const [name] of declarationsOf(node)) this.#export(name, name);
        for (const { local, exported } of node.specifiers) {
          const from = node.source ? `__loader.import(${node.source.raw}).` : "";
          this.#export(exported.name, from + local.name);
        }
        return node.declaration ? this.#statement(node.declaration) : "";
      case "ExportDefaultDeclaration":
        this.#export("default", node.declaration.id?.name ?? "__default");
        if (node.declaration.id) return this.#statement(node.declaration);
        return `const __default = ${this.#value(node.declaration)};`;
      default: {
        const assigned = node.expression?.left?.name;
        if (assigned && this.isSize(assigned)) this.#resize(assigned);
        if (this.#leadsToMainLoop(node)) return "";
        // Within a function, a `return` ends this statement alone.
        return `__loader.attempt(() => { ${this.#textOf(node)} });`;
      }
    }
  }

  /** @param {Node} declarator */
  #declarator({ id, init }) {
    const value = init ? this.#value(init, id.name === this.functionName) : "undefined";
    if (!id.name || !this.isSize(id.name)) return `${this.#textOf(id)} = ${value}`;
    this.#resize(id.name);
    return `${id.name} = __loader.sized("${id.name}", ${value})`;
  }

  /** @param {Node} expression */
  #value(expression, isNeeded = false) {
    if (isFunction(expression)) return this.#textOf(expression);
    const isLeftOut = !isNeeded && this.#leadsToMainLoop(expression);
    return `__loader.attempt(() => (${isLeftOut ? NOT_RUN : this.#textOf(expression)}))`;
  }

  /**
   * Whether running some code could call the function, or never end.
   * @param {Node} code
   */
  #leadsToMainLoop(code) {
    const actions = [...nodesIn(code, false)].filter(({ type }) => ACTIONS.test(type));
    if (actions.length === 0) return false;
    if (actions.some((it) => it.type === "AwaitExpression" || it.await)) return true;
    return this.#reachedFrom(code).some(
      (node) =>
        namesReadBy(node).includes(this.functionName) || [...nodesIn(node)].some(isOpenLoop),
    );
  }

  /**
   * Some code, and the top-level functions and classes that it may call.
   * @param {Node} code
   */
  #reachedFrom(code) {
    const reached = new Set([code]);
    for (const node of reached) {
      for (const name of namesReadBy(node)) {
        const definition = this.#definitions.get(name);
        if (definition?.body) reached.add(definition);
      }
    }
    return [...reached];
  }

  /** @param {string} name a variable that some later statement may have changed */
  #resize(name) {
    this.#ending.unshift(`${name} = __loader.sized("${name}", ${name})`);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #export(name, value) {
    this.#ending.push(`__loader.module.exports.${name} = ${value}`);
  }

  /** @param {Node} node */
  #textOf({ start, end }) {
    return this.text.slice(start, end).replaceAll("import.meta", "({})");
  }
}

/**
 * Moves the function to the top level, with what stands beside it, if it is inside another, as in
 * `window.onload = () => { … }`.
 * @param {string} text
 * @param {string} name
 * @returns {string}
 */
function unwrapped(text, name) {
  const declares = (/** @type {Node} */ node) =>
    declarationsOf(node).some(([it, value]) => it === name && isFunction(value));
  const holds = (/** @type {Node} */ node) => [...nodesIn(node)].some(declares);
  const { body } = parse(text);
  const outer = !body.some(declares) && body.find(holds);
  const inner = outer && [...nodesIn(outer)].find((it) => isFunction(it) && holds(it))?.body;
  if (inner?.type !== "BlockStatement") return text;
  const blank = (/** @type {string} */ part) => `;${part.replace(/.+/g, "")}`;
  const parts = [
    text.slice(0, outer.start),
    blank(text.slice(outer.start, inner.start)),
    text.slice(inner.start + 1, inner.end - 1),
    blank(text.slice(inner.end, outer.end)),
    text.slice(outer.end),
  ];
  return unwrapped(parts.join(""), name);
}

/**
 * @param {Node} statement
 * @returns {[string, Node][]}
 */
function declarationsOf(statement) {
  const node = statement.declaration ?? statement;
  if (/^(Function|Class)Declaration$/.test(node.type) && node.id) return [[node.id.name, node]];
  const declarators = node.type === "ImportDeclaration" ? node.specifiers : node.declarations;
  return (declarators ?? []).flatMap((/** @type {Node} */ it) =>
    namesBoundBy(it.id ?? it.local).map((name) => [name, it.init ?? it]),
  );
}

/**
 * @param {Node} node
 * @returns {string | undefined}
 */
function nameOfFunction({ type, id, key, init, value, left, right }) {
  if (type === "FunctionDeclaration") return id?.name;
  const name = (id ?? key ?? left?.property ?? left)?.name;
  return isFunction(init ?? value ?? right) && name !== "constructor" ? name : undefined;
}

/**
 * Whether this is a loop that does not count up or down to a limit.
 * @param {Node} node
 */
function isOpenLoop({ type, test }) {
  return /^(For|While|DoWhile)Statement$/.test(type) && !/^[<>]=?$/.test(test?.operator);
}

/** @param {string} text */
const lineCount = (text) => text.split("\n").length;
