// Installs the package outside the checkout, from a tarball and from git, and uses it there.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { inRoot, ROOT } from "../../scripts/lib/paths.js";
import { SANDBOX } from "../support/command.js";
import { python } from "../support/students.js";
import { testBundlers } from "./bundlers.js";
import { gitUrl, run, scratch } from "./outside.js";

const GLIDER = `
const universe = Universe.from_link("pattern=glider");
universe.step(400);
console.log(universe.generation() + " " + universe.population());`;

const FILES = {
  "package.json": `{ "private": true, "type": "module" }`,
  "start.txt": "0 1 0\n0 1 0\n0 1 0\n",
  "life.py": python(),
  "node.js": `import init, { Universe } from "lifetank";\nawait init();${GLIDER}`,
  "bundled.js": `import { initSync, Universe } from "lifetank";
    import wasm from "lifetank/lifetank_bg.wasm";
    initSync({ module: wasm });${GLIDER}`,
  "typed.ts": `import init, { Universe } from "lifetank";
    const { memory } = await init();
    const universe = new Universe("outbreak");
    export const generation: bigint = universe.generation();
    export const verdict: string = Universe.check({ start: "", output: "", wrap: true }).verdict;
    export const cells = new Uint8Array(memory.buffer, universe.cells(), universe.width());
    // @ts-expect-error There is no such world.
    new Universe("atlantis");
    // @ts-expect-error Only the app may call this.
    universe.undo();`,
  "element.ts": `import "lifetank/dist/embed.js";
    const tank = document.createElement("life-tank");
    tank.draw = false;
    tank.addEventListener("generation", ({ detail }) => detail.population === 0n && tank.pause());
    tank.addEventListener("error", ({ message }) => message.length);
    await tank.ready;
    export const generation: bigint | undefined = tank.universe?.generation();
    // @ts-expect-error There is no such setting.
    tank.sped = 3;`,
};

function tarball() {
  run(ROOT, "npm", "pack", "--pack-destination", scratch);
  const name = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
  return join(scratch, name);
}

async function whileServing(project, check) {
  // `--no` keeps npx to what is installed. A process group lets us stop the server behind it.
  const npx = spawn("npx", ["--no", "--", "lifetank", "--port", "0"], {
    cwd: project,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(npx.stdout)) {
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (url) return check(url).finally(() => process.kill(-npx.pid));
  }
  assert.fail("npx lifetank ended without printing a loopback address");
}

for (const [name, source] of Object.entries({ tarball, git: gitUrl })) {
  test(`installed from ${name}`, async (t) => {
    const project = join(scratch, name);
    const inProject = (...command) => run(project, ...command);
    const tool = (program) => inRoot("node_modules/.bin", program);
    mkdirSync(project);
    for (const [file, text] of Object.entries(FILES)) writeFileSync(join(project, file), text);
    inProject("npm", "install", "--no-audit", "--no-fund", source());

    await t.test("it comes built, with nothing for Rust to do", () => {
      const has = (file) => existsSync(join(project, "node_modules/lifetank", file));
      const files = ["dist/lifetank_bg.wasm", "Cargo.toml"];
      assert.deepEqual(files.map(has), [true, false]);
    });

    await t.test("it has the notices of the page and the wasm", () => {
      const file = join(project, "node_modules/lifetank/dist/THIRD-PARTY-NOTICES");
      for (const name of ["preact", "wasm-bindgen"])
        assert.match(readFileSync(file, "utf8"), new RegExp(`^${name} [\\d.]+:`, "m"));
    });

    await t.test("npx lifetank serves the app", () =>
      whileServing(project, async (url) => {
        const text = async (path) => (await fetch(url + path)).text();
        assert.match(await text(""), /<title>Lifetank<\/title>/);
        assert.match(await text("embed.js"), /life-tank/);
        assert.match(await text("lesson.html"), /<script src="embed.js"/);
      }),
    );

    const lifetank = (words, ...more) =>
      inProject("npx", "--no", "--", "lifetank", ...words.split(" "), ...more);

    await t.test("npx lifetank runs, sweeps and checks", () => {
      assert.equal(lifetank("run start.txt --steps 1 --to csv"), "0,0,0\n1,1,1\n0,0,0");
      const sweep = "sweep #world=life --vary density=0:1:2 --seeds 1 --steps 1 --measure peak";
      assert.match(lifetank(sweep), /\nlife,0,1,1,0,.*\nlife,1,1,1,400,.*$/);
      assert.match(lifetank("check start.txt start.txt --steps 2"), /^Right!/);
    });

    await t.test("npx lifetank grades", SANDBOX, () => {
      assert.match(lifetank("grade life.py --run", "python3 {}"), /\nlife\.py,(\d+),\1,$/);
    });

    await t.test("the library runs in Node", () => {
      assert.equal(inProject(process.execPath, "node.js"), "400 5");
    });

    await t.test("a bundle for the browser runs with no other file", () => {
      const bundle = join(scratch, `${name}.mjs`);
      const flags = [
        "--bundle",
        "--format=esm",
        "--target=es2022",
        "--loader:.wasm=binary",
        `--outfile=${bundle}`,
      ];
      inProject(tool("esbuild"), "bundled.js", ...flags);
      assert.equal(run(scratch, process.execPath, bundle), "400 5");
    });

    await t.test("TypeScript sees the documented members alone", () => {
      for (const module of ["nodenext", "preserve"]) {
        const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", module];
        assert.equal(inProject(tool("tsc"), "typed.ts", "element.ts", ...flags), "");
      }
    });

    if (name === "tarball") await testBundlers(t, project, inProject, tool("tsc"));
  });
}
