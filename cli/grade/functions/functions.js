// `grade --function`: has a driver in the student's language call a function on each test board.

import { execFile } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { promisify } from "node:util";
import { inRoot } from "../../../scripts/lib/paths.js";
import { Universe } from "../../engine.js";
import { installationsFor } from "../interpreters.js";
import { runnerFor } from "../runner.js";

/** @import { TestSuite } from "../../../www/shim/protocol.js" */
/** @import { Tester } from "../grade.js" */
/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Work } from "../submissions/submissions.js" */
/**
 * A driver is given a file and a name after its `words`, and the plan as its input.
 * @typedef {{ program: string, words: string[], paths: string[] }} Driver
 */

/** All of a submission's calls together have the time of this many boards. */
const MAX_TIMEOUTS = 30;

/** @type {Record<string, () => Driver | Promise<Driver>>} */
const DRIVERS = {
  ".py": pythonDriver,
  ".java": javaDriver,
  ".js": javascriptDriver,
  ".mjs": javascriptDriver,
  ".cjs": javascriptDriver,
};

/**
 * @param {string} name of the function
 * @param {Sandbox} sandbox
 * @param {TestSuite} suite
 * @param {number} seconds for one call
 * @returns {Tester}
 */
export function functionTester(name, sandbox, { rule, edges }, seconds) {
  const plan = Universe.ask_static({ function_plan: { rule, edges } });
  /** @type {Record<string, ReturnType<typeof prepare>>} Only a class's own languages are needed. */
  const prepared = {};

  /** @param {string} ending */
  async function prepare(ending) {
    const { program, words, paths } = await DRIVERS[ending]();
    return { words, run: await runnerFor(program, sandbox, paths) };
  }

  /** @param {Work | { failure: string }} work */
  async function reportOn(work) {
    if ("failure" in work) return stopLine(work.failure);
    const ending = extname(work.main).toLowerCase();
    if (!(ending in DRIVERS)) return stopLine("It is not Python, Java or JavaScript.");
    prepared[ending] ??= prepare(ending);
    const { words, run } = await prepared[ending];
    const argumentsIn = (/** @type {string} */ folder) => [...words, join(folder, work.main), name];
    const { output, failure } = await run(work, argumentsIn, plan, seconds, MAX_TIMEOUTS * seconds);
    // A line that was cut short could be read as a wrong board.
    const report = output.subarray(0, output.lastIndexOf("\n") + 1).toString();
    return failure ? report + stopLine(failure) : report;
  }

  return {
    async test(work) {
      const report = await reportOn(work);
      return () => Universe.ask_static({ function_grade: { rule, edges, report } });
    },
    descriptions: () => Universe.ask_static({ function_tests: { rule, edges } }),
  };
}

/** @param {string} sentence */
const stopLine = (sentence) => `stop\t${sentence.replace(/\s/g, " ")}\n`;

/** @param {string} language */
const folderOf = (language) => inRoot(`cli/grade/functions/${language}`);

function pythonDriver() {
  const folder = folderOf("python");
  return {
    program: process.platform === "win32" ? "python" : "python3",
    words: ["-B", join(folder, "driver.py")],
    paths: [folder, inRoot("python/lifetank/_calling")],
  };
}

function javascriptDriver() {
  const folder = folderOf("javascript");
  const parser = dirname(createRequire(import.meta.url).resolve("acorn/package.json"));
  return {
    program: process.execPath,
    words: [join(folder, "driver.js"), parser],
    // The package's own package.json says that the driver is a module.
    paths: [folder, parser, inRoot("package.json")],
  };
}

/** Compiles the driver once for the whole class. */
async function javaDriver() {
  const [{ executable }] = await installationsFor("java");
  const classes = realpathSync(mkdtempSync(join(tmpdir(), "lifetank-")));
  process.on("exit", () => rmSync(classes, { recursive: true }));
  chmodSync(classes, 0o755);
  const sources = readdirSync(folderOf("java")).map((file) => join(folderOf("java"), file));
  // A run is too short for the optimizing compiler to pay.
  const quickStart = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
  const javac = [...quickStart, "--module", "jdk.compiler/com.sun.tools.javac.Main"];
  await promisify(execFile)(executable, [...javac, "-d", classes, ...sources]).catch((error) => {
    throw new Error(`Java methods need a JDK 11 or later:\n${error.stdout}${error.stderr}`.trim());
  });
  return {
    program: "java",
    words: [...quickStart, "-Djava.awt.headless=true", "-cp", classes, "lifetank.Driver"],
    paths: [classes],
  };
}
