// Loads a student's JavaScript files without their main loop or their page, and finds a function.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import { Source } from "./source.js";

/** @typedef {Record<string, number>} Sizes the value for each role of a name */
/** @typedef {{ method: Function, holder?: unknown }} Step */
/** @typedef {{ module: { exports: any }, lookUp: (name: string) => any }} Loaded */

/** Has the report's line that says why the function cannot be called with a board. */
export class CannotCall extends Error {
  /** @param {string[]} fields */
  constructor(...fields) {
    super();
    this.fields = fields;
  }
}

/** What a script may use to draw, print, ask or wait. Each becomes a dummy. */
const SURROUNDINGS = `document navigator location localStorage HTMLElement Image customElements $
  alert confirm prompt console addEventListener requestAnimationFrame cancelAnimationFrame
  setInterval clearInterval setTimeout clearTimeout`.split(/\s+/);

export class Program {
  /** @type {Record<string, string>} the role of each variable that is given the board's size */
  sizeNames = {};
  /** @type {Sizes} */
  #sizes = {};
  /** @type {Step | undefined} */
  #step;
  /** @type {Map<string, Source>} */
  #sources = new Map();
  /** @type {Map<string, Loaded>} */
  #loaded = new Map();

  /**
   * @param {string} path
   * @param {string} name
   * @param {(name: string) => string | undefined} roleOf
   */
  constructor(path, name, roleOf) {
    this.path = path;
    this.name = name;
    this.roleOf = roleOf;
    for (const name of SURROUNDINGS) setGlobal(name, dummy());
    for (const name of ["window", "self"]) setGlobal(name, globalThis);
    process.stdout.write = () => true;
    process.exit = () => {
      throw new Error("it calls process.exit");
    };
    this.#shareGlobalsOfPage();
  }

  /**
   * Runs the files anew if they have a size, so that all that they work out from it follows.
   * @param {Sizes} sizes
   */
  sized(sizes) {
    const isSame = JSON.stringify(sizes) === JSON.stringify(this.#sizes);
    if (this.#step && (isSame || Object.keys(this.sizeNames).length === 0)) return this.#step;
    this.#sizes = sizes;
    this.#loaded.clear();
    this.#step = this.#find(this.#load(this.path));
    return this.#step;
  }

  /** The global variables that the function uses and that hold a board. */
  globalBoards() {
    const [source, { lookUp }] = [this.#sourceOf(this.path), this.#load(this.path)];
    // A kernel, a list of offsets or a glider has a side of 3 or less.
    const isLong = (/** @type {unknown} */ value) => Array.isArray(value) && value.length > 3;
    return source.globalsOfFunction().filter((it) => isLong(lookUp(it)) && isLong(lookUp(it)[0]));
  }

  /**
   * @param {Loaded} loaded
   * @returns {Step}
   */
  #find({ module, lookUp }) {
    const { name } = this;
    const source = this.#sourceOf(this.path);
    if (source.declared.has(name) && typeof lookUp(name) === "function") {
      return { method: lookUp(name) };
    }
    const exported = [module.exports, module.exports?.default, globalThis];
    for (const holder of [...exported, ...[...source.declared].map(lookUp)]) {
      if (!holder || dummies.has(holder)) continue;
      if (Object.hasOwn(holder, name) && typeof holder[name] === "function") {
        return { method: holder[name], holder };
      }
      if (typeof holder.prototype?.[name] !== "function") continue;
      try {
        return { method: holder.prototype[name], holder: new holder() };
      } catch {
        throw new CannotCall("object", name, holder.name);
      }
    }
    throw new CannotCall("missing", name, source.functionNames().join(", "));
  }

  /**
   * @param {string} path
   * @returns {Loaded}
   */
  #load(path) {
    const known = this.#loaded.get(path);
    if (known) return known;
    /** @type {Loaded} */
    const loaded = { module: { exports: {} }, lookUp: () => undefined };
    this.#loaded.set(path, loaded);
    const nodeRequire = createRequire(path);
    const require = (/** @type {string} */ name) => {
      const isOwn = name.startsWith(".") && !name.endsWith(".json");
      return isOwn ? this.#load(nodeRequire.resolve(name)).module.exports : nodeRequire(name);
    };
    const scope = {
      require,
      module: loaded.module,
      exports: loaded.module.exports,
      __dirname: dirname(path),
      __loader: {
        attempt,
        module: loaded.module,
        import: (/** @type {string} */ name) =>
          attempt(() => ({ default: require(name), ...require(name) })),
        sized: (/** @type {string} */ name, /** @type {unknown} */ value) =>
          this.#size(name, value),
      },
    };
    const { code } = this.#sourceOf(path);
    const run = compileFunction(code, Object.keys(scope), { filename: path });
    loaded.lookUp = run.call(globalThis, ...Object.values(scope));
    return loaded;
  }

  /**
   * The board's size, in place of a variable's own value, unless that is no number at all.
   * @param {string} name
   * @param {any} value
   */
  #size(name, value) {
    const role = this.roleOf(name);
    if (!role || (value instanceof Object && !dummies.has(value))) return value;
    this.sizeNames[name] = role;
    return this.#sizes[role];
  }

  /** @param {string} path */
  #sourceOf(path) {
    // A short name in lower case, such as `row` or `n`, is more likely a counter.
    const isSize = (/** @type {string} */ name) =>
      (name.length > 3 || name === name.toUpperCase()) &&
      ![undefined, "output"].includes(this.roleOf(name));
    try {
      const source = this.#sources.get(path) ?? new Source(textOf(path), this.name, isSize);
      this.#sources.set(path, source);
      return source;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new CannotCall("stop", `${basename(path)} has a syntax error: ${error.message}.`);
    }
  }

  /** Scripts that stand on one HTML page share their globals. Each is loaded when first needed. */
  #shareGlobalsOfPage() {
    const files = readdirSync(".", { recursive: true, encoding: "utf8" });
    const pages = files.filter((file) => /\.html?$/.test(file)).map(textOf);
    const isOnPage = (/** @type {string} */ file) =>
      file.endsWith(".js") && pages.some((page) => page.includes(basename(file)));
    for (const path of files.filter(isOnPage).map((file) => join(process.cwd(), file))) {
      if (path === this.path) continue;
      for (const [, name] of textOf(path).matchAll(/^(?:function|class|const|let|var) +(\w+)/gm)) {
        if (name in globalThis) continue;
        Object.defineProperty(globalThis, name, {
          configurable: true,
          get: () => this.#load(path).lookUp(name),
          set: (value) => setGlobal(name, value),
        });
      }
    }
  }
}

/** @type {WeakSet<object>} */
const dummies = new WeakSet();

/**
 * An object that has every property, and does nothing when it is called. With an error, it stands
 * for a value that could not be made, and throws that error when it is used.
 * @param {unknown} [error]
 * @returns {any}
 */
function dummy(error) {
  const use = (/** @type {unknown} */ result) => {
    if (error) throw error;
    return result;
  };
  /** @type {object} */
  const proxy = new Proxy(Object.bind(null), {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return () => use(0);
      return key === Symbol.iterator
        ? () => ({ next: () => ({ done: !error, value: proxy }) })
        : proxy;
    },
    set: () => true,
    apply: () => use(proxy),
    construct: (_, __, made) => Object(use(made === proxy ? proxy : Object.create(made.prototype))),
  });
  dummies.add(proxy);
  return proxy;
}

/** @param {() => unknown} work */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    return dummy(error);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function setGlobal(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

/** @param {string} path */
const textOf = (path) => readFileSync(path, "utf8");
