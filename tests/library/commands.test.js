// `lifetank run`, `sweep` and `check`, wrong calls, and the manual's recipes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { csvRows, folderWith, lifetank, MAIN, SANDBOX } from "../support/command.js";
import { examples } from "../support/docs.js";
import { python as pythonFunction } from "../support/functions.js";
import { python } from "../support/students.js";
import { bytesOf, Universe } from "./engine.js";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";
const COLUMN = "0 1 0\n0 1 0\n0 1 0\n";

const words = (text) => text.split(" ");

test("run prints what the library saves, from a file, standard input or a link", (t) => {
  const cwd = folderWith(t, { "a=#.rle": GLIDER });
  const universe = Universe.load(bytesOf(GLIDER));
  universe.set("rule", "B36/S23");
  universe.step(101);
  for (const source of ["a=#.rle", "-", "https://example.org/#pattern=bo$2bo$3o!"]) {
    for (const format of ["rle", "life106"]) {
      const call = `run ${source} --steps 101 --set rule=B36/S23 --to ${format}`;
      assert.equal(lifetank(words(call), { cwd, input: GLIDER }).stdout, universe.save(format));
    }
  }
});

for (const world of ["life", "outbreak", "epidemic", "mandala", "workshop"]) {
  test(`run counts every step of ${world}, and ends at the library's scene`, () => {
    const printed = (format) =>
      lifetank(words(`run #world=${world} --set seed=7 --steps 12 --to ${format}`)).stdout;
    const [heading, ...rows] = printed("counts").trimEnd().split("\n");
    const universe = Universe.from_link(`world=${world}&seed=7`);
    assert.deepEqual(heading.split(","), ["generation", ...Object.keys(universe.counts())]);
    assert.equal(rows.length, 13);
    for (const [step, row] of rows.entries()) {
      if (step > 0) universe.step();
      assert.deepEqual(row.split(",").map(Number), [step, ...Object.values(universe.counts())]);
    }
    assert.equal(printed("scene"), universe.save("scene"));
  });
}

test("each row of a sweep is that run in the library", () => {
  const call = "--vary density=0.2:0.6:3 --seeds 2 --steps 9 --measure final_population";
  const { stdout } = lifetank(words(`sweep #wrap=true --set width=31 ${call}`));
  const expected = [0.2, 0.4, 0.6].flatMap((density) =>
    [1, 2].map((seed) => {
      const universe = Universe.from_link(`wrap=true&width=31&density=${density}&seed=${seed}`);
      universe.step(9);
      return `life,${density},${seed},9,${universe.population()}`;
    }),
  );
  assert.deepEqual(csvRows(stdout), [
    "world,density,seed,step_limit,final_population",
    ...expected,
  ]);
});

test("check says how to answer its question, and takes the answer", (t) => {
  const files = { dying: "000\n010\n000", dead: "XXX\nXXX\nXXX" };
  const cwd = folderWith(t, {
    ...files,
    row: "(2, 0), (3, 0), (4, 0)",
    column: "(3, 0), (3, 1), (3, 5)",
  });
  const check = (call) => lifetank(["check", ...call.split(" ")], { cwd });
  assert.match(check("dying dead").stdout, /Which mark.*"X" is alive:.*--alive 'X'/s);
  assert.equal(check("dying dead --alive O").status, 0);
  assert.match(check("row column --wrap").stdout, /--rows N --columns N/);
  assert.equal(check("row column --wrap --rows 6 --columns 6").status, 0);
});

test("check gives its verdict in words, as JSON and as its status", (t) => {
  const cwd = folderWith(t, { start: COLUMN });
  const check = (input, ...options) =>
    lifetank(["check", "start", "-", ...options], { cwd, input });
  assert.equal(check("OOO\nXXX\nOOO").status, 0);
  assert.equal(check("111\n111\n111", "--wrap").status, 0);
  assert.equal(check(COLUMN, "--steps", "2").status, 0);
  assert.equal(check("101\n101\n101", "--rule", "B23/S").status, 0);

  const wrong = check("...\n.**\n..*");
  assert.equal(wrong.status, 1);
  assert.match(wrong.stdout, /^ {2}\. \. \.\n {2}- # #\n {2}\. \. \+$/m);
  assert.match(wrong.stdout, /Missing .*: \(1, 0\)\nToo many .*: \(2, 2\)/);

  for (const output of ["000\n000\n000", "no board"]) {
    const { stdout, status } = check(output, "--json");
    assert.deepEqual(JSON.parse(stdout), Universe.check({ start: COLUMN, output }));
    assert.equal(status, 1);
  }
});

test("a wrong call names its cause, and prints no result", (t) => {
  const cwd = folderWith(t, { start: COLUMN, "bad.rle": "x = 3, y = 3\nb?o!" });
  const sweep = "sweep #world=life --seeds 2 --steps 5";
  for (const [call, cause] of [
    ["rnu start", /unknown command 'rnu'/],
    ["run start", /--steps/],
    ["run start --steps 1.5", /whole number/],
    ["run absent.rle --steps 1", /cannot read absent.rle: no such file/],
    ["run bad.rle --steps 1", /cannot open bad.rle: line 2/],
    ["run start --steps 1 --to png", /png.*counts/],
    ["run start --steps 1 --set sped=3", /"sped"/],
    ["run start --steps 1 --set density=7", /density/],
    ["run #world=atlantis --steps 1", /the worlds are/],
    [`${sweep} --vary density=0:1 --measure peak`, /name=from:to:values/],
    [`${sweep} --vary density=0:1:3 --measure joy`, /final_density/],
    ["check - -", /only one/],
    ["check bad.rle start", /the starting board: line 2/],
    ["grade --run python3 start", /needs \{\}/],
    ["grade --run cat<{} start", /no shell/],
    ["grade --run no-such-program/{} start", /cannot start/],
    ["grade --run cat/{} --gradescope start start", /one file/],
    [String.raw`grade --run C:\Python\{} start`, /cannot start C:\\Python\\\{\}/],
  ]) {
    const { status, stdout, stderr } = lifetank(words(call), { cwd });
    assert.deepEqual([status, stdout], [2, ""], call);
    assert.match(stderr, cause, call);
  }
});

test("the help of grade warns of what it runs", () => {
  const { status, stdout } = lifetank(["grade", "--help"]);
  assert.equal(status, 0);
  assert.match(stdout, /in a sandbox.*--no-sandbox it has your rights/s);
});

test("the manual's recipes run", SANDBOX, (t) => {
  const cwd = folderWith(t, {
    "bin/lifetank": `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`,
    "life.py": python(),
    "submissions/ada.py": python(),
    "functions/ada.py": pythonFunction(),
    "submissions.zip": zipSync({ "Ada_1_assignsubmission_file/life.py": bytesOf(python()) }),
  });
  chmodSync(join(cwd, "bin/lifetank"), 0o755);
  const env = { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const shell = (code, ...flags) => execFileSync("bash", [...flags, "-c", code], { cwd, env });
  const read = (name) => readFileSync(join(cwd, name), "utf8");

  const inManual = ({ place }) => /^docs\/guide\/(scripts|grade-programs)\.md/.test(place);
  for (const { code } of examples("sh").filter(inManual)) shell(code, "-e");
  assert.equal(Universe.load(bytesOf(read("settled.rle"))).population(), 116n);
  assert.equal(read("sweep.csv").trimEnd().split("\n").length, 91);
  const { code: marks } = examples("text").find(inManual);
  assert.ok(marks.startsWith(read("marks.csv")));
  assert.match(read("functions.csv"), /^functions\/ada\.py,7,7,/m);
  assert.match(read("class.csv"), /^submissions\.zip\/Ada \(1\),7,7,/m);
});

test("a strip needs no steps, and its commas always separate", () => {
  const strip = (list) => lifetank(["run", "#seed=1", "--to", `svg:${list}`]);
  assert.deepEqual(strip("50,100").stdout.match(/Generation \d+/g), [
    "Generation 50",
    "Generation 100",
  ]);
  for (const [list, cause] of [
    ["", /such as 0, 10, 50/],
    ["1,000", /write 1000/],
  ]) {
    assert.equal(strip(list).status, 2);
    assert.match(strip(list).stderr, cause);
  }
  assert.match(lifetank(words("run #seed=1 --to svg")).stderr, /required option '--steps/);
});
