// The manual's examples work. In a `js` block, `// → text` says what a line prints, and an
// example must say so of all that it prints.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { DIST, inDist, ROOT } from "../../scripts/lib/paths.js";
import { examples, PAGES } from "../support/docs.js";
import { bytesOf, Universe } from "./engine.js";

// A project in which both "lifetank" and "./dist/" can be imported.
const project = mkdtempSync(join(tmpdir(), "lifetank-docs-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(ROOT, join(project, "node_modules/lifetank"), "junction");
symlinkSync(DIST, join(project, "dist"), "junction");
after(() => rmSync(project, { recursive: true }));

/** A comment that states a result without `→`, as in `universe.population(); // 633n`. */
const UNCHECKED_RESULT = /\/\/ *([-=]>|[-"'[{]|[\d.,]+n?$|(true|false|null|undefined)$)/m;

function bundled(contents) {
  const options = {
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    loader: { ".wasm": "binary" },
  };
  return buildSync({ stdin: { contents, resolveDir: project }, ...options }).outputFiles[0].text;
}

for (const { place, code } of examples("js")) {
  test(`the example at ${place} prints what it promises`, () => {
    const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    assert.ok(promised.length > 0, "it has no `// → text`, so nothing shows that it works");
    assert.doesNotMatch(code, UNCHECKED_RESULT, "print this result, and mark it with `// →`");
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input: /from ".*\.wasm"/.test(code) ? bundled(code) : code,
      cwd: project,
      env: { ...process.env, FORCE_COLOR: "0" },
      encoding: "utf8",
    });
    assert.deepEqual(printed.trimEnd().split("\n"), promised);
  });
}

test("the typed links open", () => {
  // "#subdirectory=" is part of an address for pip.
  const links = PAGES.flatMap(({ text }) => text.match(/#(?!subdirectory=)\w+=[^\s"`)<>]+/g) ?? []);
  assert.ok(links.length > 0);
  for (const link of links) {
    const lesson = /^#lesson=(.*)/.exec(link)?.[1];
    if (lesson) assert.ok(existsSync(join(ROOT, `www/lessons/${lesson}.lesson`)), link);
    else assert.doesNotThrow(() => assert.deepEqual(Universe.from_link(link).warnings(), []), link);
  }
});

test("the example scenes open", () => {
  const scenes = examples("text").filter(({ code }) => code.startsWith("Lifetank scene"));
  assert.ok(scenes.length > 0);
  for (const { place, code } of scenes) {
    assert.ok(Universe.load(bytesOf(code)).population() > 0n, place);
  }
});

test("the tutorial's rumour spreads, but only if its tellers are patient", () => {
  const { code } = examples("text").findLast(({ code }) => code.startsWith("world Rumour"));
  const heard = (patience) => {
    const universe = Universe.load(bytesOf(code));
    universe.set("patience", patience);
    universe.randomize(1);
    universe.step(500);
    return universe.counts().bored / Number(universe.population());
  };
  assert.ok(heard(1) < 0.1 && heard(15) > 0.8, `${heard(1)} and ${heard(15)}`);
});

test("each step of the second tutorial does what it says", () => {
  const pieces = examples("text").filter(({ place }) => place.includes("wolves-and-sheep"));
  const after = (stage, steps, settings = {}) => {
    const text = pieces
      .slice(0, stage)
      .map(({ code }) => code)
      .join("\n");
    assert.deepEqual(Universe.ask_static({ review: { text } }).problems, []);
    const universe = Universe.load(bytesOf(text));
    for (const [name, value] of Object.entries(settings)) universe.set(name, value);
    universe.randomize(1);
    universe.step(steps);
    return { ...universe.counts(), ...universe.measures() };
  };
  const living = ({ sheep, wolf }) => [sheep > 0, wolf > 0];
  assert.equal(pieces.length, 6);
  assert.equal(after(1, 30).sheep, 540);
  assert.deepEqual(living(after(2, 20)), [false, false]);
  assert.deepEqual(living(after(3, 30)), [true, false]);
  const hunted = after(4, 100);
  assert.ok(hunted.wolf > 10 && hunted.sheep < 60, JSON.stringify(hunted));
  assert.ok(after(5, 200).sheep > 100);
  const whole = after(6, 300);
  assert.ok(whole.wolf > 10 && whole.pasture > 15 && whole.pasture < 30, JSON.stringify(whole));
  assert.deepEqual(living(after(6, 100, { meal: 2 })), [true, false]);
});

test("the reference lists just the members that the published types show", () => {
  const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  const { text } = PAGES.find(({ name }) => name === "docs/reference/library.md");
  const [table] = text.match(/^\| member \| meaning \|\n(\|.*\n)+/m);
  const firstColumn = table.match(/^\|[^|]*/gm).join("");
  const types = readFileSync(inDist("lifetank.d.ts"), "utf8");
  assert.deepEqual(
    names(types, /^ {4}(?:static )?(?!constructor)(\w+)\(/gm),
    names(firstColumn, /`(?:Universe\.)?(\w+)\(/g),
  );
});
