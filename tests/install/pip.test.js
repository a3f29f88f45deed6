// Installs the Python package from git into a new virtual environment, and uses it there.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { readJson } from "../../scripts/lib/packages.js";
import { inRoot, ROOT } from "../../scripts/lib/paths.js";
import { makeEnvironment } from "../../scripts/lib/python.js";
import { needs } from "../support/students.js";
import { gitUrl, run, scratch } from "./outside.js";

const GLIDER = `import lifetank
board = lifetank.from_link("pattern=glider")
board.step(400)
print(lifetank.__version__, board.generation, board.population)
print("customElements.define" in board._repr_mimebundle_()["text/html"])`;

test("installed by pip from git", needs("python3"), async (t) => {
  const environment = join(scratch, "environment");
  const programs = makeEnvironment(environment, [`${gitUrl()}#subdirectory=python`]);
  const python = (...words) => run(scratch, join(programs, "python"), ...words);
  const files = readdirSync(environment, { recursive: true, withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && /\/lifetank\b/.test(entry.parentPath.slice(environment.length)),
    )
    .map(({ parentPath, name }) => join(parentPath, name));
  const textOf = (ending) =>
    readFileSync(
      files.find((file) => file.endsWith(ending)),
      "utf8",
    );

  await t.test("it runs a board, and has the player to show it", () => {
    const { version } = readJson(inRoot("package.json"));
    assert.equal(python("-c", GLIDER), `${version} 400 5\nTrue`);
    assert.equal(textOf("labextensions/lifetank/embed.js"), textOf("_display/embed.js"));
  });

  await t.test("it has the notices of the player, the wasm and the binding", () => {
    for (const name of ["preact", "wasm-bindgen", "pyo3"])
      assert.match(textOf("THIRD-PARTY-NOTICES"), new RegExp(`^${name} [\\d.]+:`, "m"));
  });

  await t.test("it names none of the builder's folders", () => {
    const folders = [ROOT, join(homedir(), ".cargo"), join(homedir(), ".rustup"), "/pip-req-build"];
    const leaks = (file) => folders.some((folder) => readFileSync(file).includes(folder));
    // pip itself compiles the modules, and records where they came from.
    const shipped = files.filter((file) => !/\.pyc$|direct_url\.json$/.test(file));
    assert.ok(shipped.some((file) => file.includes("_native.abi3")));
    assert.deepEqual(shipped.filter(leaks), []);
  });

  await t.test("a build without Node, or without Rust, says what to install", () => {
    const PATH = join(scratch, "programs");
    const env = { PATH, XDG_CACHE_HOME: scratch };
    const build = ["-c", "import wheel_backend; wheel_backend.build_wheel('.')"];
    const options = { cwd: inRoot("python/backend"), env, encoding: "utf8" };
    const complaint = () => spawnSync(join(programs, "python"), build, options).stderr;
    mkdirSync(PATH);
    assert.match(complaint(), /needs Node 20 or later/);
    symlinkSync(process.execPath, join(PATH, "node"));
    assert.match(complaint(), /Install rustup/);
  });
});
