// What `lifetank grade` makes of files, folders, zips and a class's download.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { runProgram } from "../../cli/grade/run-program.js";
import { submissionsIn } from "../../cli/grade/submissions/submissions.js";
import { folderWith, lifetank, SANDBOX } from "../support/command.js";
import { needs, python } from "../support/students.js";

const STEP = "def step(grid):\n    return grid\n";
const JAVA = "public class Life {\n  public static int[][] step(int[][] grid) { return grid; }\n}";
const FUNCTION = { functionName: "step" };

/** A file is its text, its bytes, or those with fflate's options. */
function zip(files) {
  const bytesOf = (file) => (typeof file === "string" ? Buffer.from(file) : file);
  const entries = Object.entries(files).map(([name, file]) => [name, bytesOf(file)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

/** Changes the last record in a zip's list of files. */
function patched(bytes, change) {
  change(bytes.subarray(bytes.lastIndexOf("PK\x01\x02")));
  return bytes;
}

/** Each row as `name: failure`, or as `name: main + other files`. */
function rowsIn(folder, paths, search = FUNCTION) {
  const fullPaths = paths.map((path) => join(folder, path));
  return submissionsIn(fullPaths, search).map(({ name, read }) => {
    const { failure, main, files } = read();
    const found = failure ?? [...new Set([main, ...files.keys()])].join(" + ");
    return `${name}: ${found}`.replaceAll(`${folder}/`, "");
  });
}

const rows = (t, files, search) => rowsIn(folderWith(t, files), Object.keys(files), search);

/** Checks a class as a zip and unpacked. */
function assertClass(t, files, expected, search) {
  const unpacked = Object.entries(files).map(([name, file]) => [`class/${name}`, file]);
  const folder = folderWith(t, { "class.zip": zip(files), ...Object.fromEntries(unpacked) });
  for (const path of ["class.zip", "class"]) {
    const named = expected.map((row) => `${path}/${row}`);
    assert.deepEqual(rowsIn(folder, [path], search), named);
  }
  return folder;
}

test("Canvas's files go to their students, under their own names", (t) => {
  const files = {
    "lovelaceada_11_501_life-2.py": STEP,
    "lovelaceada_11_502_rules.py": "",
    "lovelaceada_12_503_Life-1.JAVA": JAVA,
    "babbagebo_LATE_13_504_work.zip": zip({ "work/life.py": STEP }),
    "anon_x7Kq2_505_x_assignsubmission_file_.py": STEP,
    "curiecy_14_text.html": "Sorry",
    "late by mail.py": STEP,
  };
  const folder = assertClass(t, files, [
    "anon (x7Kq2): x_assignsubmission_file_.py",
    "babbagebo (13): work/life.py",
    "curiecy (14): It has no Python, Java or JavaScript file, only text.html.",
    "late by mail.py: late by mail.py",
    "lovelaceada (11): life.py + rules.py",
    "lovelaceada (12): Life.java",
  ]);
  const paths = Object.keys(files).map((name) => `class/${name}`);
  assert.deepEqual(rowsIn(folder, paths).sort(), rowsIn(folder, ["class"]));
});

test("names that only look like Canvas's do not merge two students", (t) => {
  const [ada, bo] = ["cs_101_1234_ada.py", "cs_101_5678_bo.py"];
  assertClass(t, { [ada]: STEP, [bo]: STEP }, [`${ada}: ${ada}`, `${bo}: ${bo}`]);
});

test("Moodle's download is read with folders and without", (t) => {
  const files = {
    "Zoë Ada_7_assignsubmission_file/life.zip": zip({ "life.py": STEP }),
    "Bo B_8_assignsubmission_file_/life.py": STEP,
    "Bo B_8_assignsubmission_onlinetext_/onlinetext.html": "",
    "Cy C_9_assignsubmission_file_life.py": STEP,
    "Cy C_9_assignsubmission_file_..": "",
  };
  assertClass(t, files, [
    "Bo B (8): life.py + onlinetext.html",
    "Cy C (9): life.py + Cy C_9_assignsubmission_file_..",
    "Zoë Ada (7): life.zip/life.py",
  ]);
});

test("Blackboard's receipts name the students, and the last attempt counts", (t) => {
  const files = {
    "Life_ada_attempt_2026-03-01-09-00-00.txt": "Name: Ada Lovelace (ada)\r\nAssignment: Life\r\n",
    "Life_ada_attempt_2026-03-01-09-00-00_first.py": STEP,
    "Life_ada_attempt_2026-03-02-08-00-00_second.py": STEP,
    "Life_bo_attempt_2026-03-01-10-00-00.txt": "Name: Bo Babbage (bo)\n",
    "Life_cy_attempt_2026-03-01-11-00-00_life.py": STEP,
  };
  assertClass(t, files, [
    "Ada Lovelace (ada): second.py",
    "Bo Babbage (bo): It is empty.",
    "Life_cy: life.py",
  ]);
});

test("in Brightspace's download, a later report replaces no program", (t) => {
  const files = {
    "Life/index.html": "",
    "Life/1-9 - Ada Lovelace - Mar 1, 2026 1105 AM - first.py": STEP,
    "Life/1-9 - Ada Lovelace - Mar 1, 2026 105 PM - second.py": STEP,
    "Life/1-9 - Ada Lovelace - Mar 2, 2026 900 AM - report.pdf": "",
    "Life/2-9 - Bo Byron-King - Feb 28, 2026 900 PM/old.py": STEP,
    "Life/2-9 - Bo Byron-King - Mar 1, 2026 900 AM/Life.java": JAVA,
  };
  assertClass(t, files, [
    "Ada Lovelace (1): second.py + report.pdf",
    "Bo Byron-King (2): Life.java",
  ]);
});

test("Gradescope's numbered folders get their students' names", (t) => {
  const files = {
    "export/submission_metadata.yml":
      "---\nsubmission_5:\n  :submitters:\n  - :name: Cy\n    :sid: '1'\n  - :sid: '2'\n    :name: 'Di'\n" +
      "  :history:\n  - :submitters:\n    - :name: Earlier\n",
    "export/submission_5/life.py": STEP,
    "export/submission_6/life.py": STEP,
  };
  assertClass(t, files, ["Cy and Di (submission_5): life.py", "submission_6: life.py"]);
});

test("in a class that no platform named, nobody has a classmate's file", (t) => {
  for (const copycat of ["import ada", "# Mine\nfrom ada import step\n", STEP]) {
    assertClass(t, { "ada.py": STEP, "bo.py": copycat }, ["ada.py: ada.py", "bo.py: bo.py"]);
  }
  const folders = { "ada/life.py": STEP, "bo/life.py": "def next_board(grid): pass" };
  assertClass(t, folders, ["ada: life.py", "bo: life.py"]);
  const notebook = JSON.stringify({ cells: [{ cell_type: "code", source: STEP }] });
  assertClass(t, { "ada.py": STEP, "bo.ipynb": notebook }, [
    "ada.py: ada.py",
    "bo.ipynb: bo.ipynb.py + bo.ipynb",
  ]);
  const drive = {
    "marks.csv": "",
    "Life/life.py": STEP,
    "Life/life(10).py": STEP,
    "Life/life(2).py": STEP,
    "Life/essay.pdf": "",
    "Life/README.txt": "",
  };
  assertClass(t, drive, [
    "essay.pdf: It has no Python, Java or JavaScript file, only essay.pdf.",
    "life.py: life.py",
    "life(2).py: life(2).py",
    "life(10).py: life(10).py",
  ]);
});

test("a student whose zip is of no use has a row that says why", (t) => {
  const good = () => zip({ "life.py": STEP });
  const files = {
    "a.zip": good(),
    "a.txt": "A receipt",
    "b.zip": good().subarray(0, 60),
    "c.zip": patched(good(), (record) => record.writeUInt16LE(1, 8)),
    "d.zip": zip({}),
    "e.rar": "Rar!",
    "f.zip": patched(good(), (record) => record.writeUInt32LE(1, 16)),
    "g.ZIP": zip({ "life.py": STEP, "life2.py": STEP }),
  };
  assertClass(t, files, [
    "a.zip: life.py",
    "b.zip: b.zip cannot be read: the zip file is damaged or cut short.",
    "c.zip: c.zip cannot be read: zip files with a password or an unusual packing are not supported; unpack it first.",
    "d.zip: It is empty.",
    "e.rar: e.rar is not a zip file; unpack it first.",
    "f.zip: f.zip cannot be read: the zip file is damaged or cut short.",
    "g.ZIP: Several files define step: life.py, life2.py.",
  ]);
  const twoClasses = { "1.zip": zip({ "a.zip": good(), "b.zip": good() }), "c.zip": good() };
  assert.deepEqual(rows(t, twoClasses), [
    "1.zip/a.zip: life.py",
    "1.zip/b.zip: life.py",
    "c.zip: life.py",
  ]);
});

test("one student's project is one row, whatever lies around its function", (t) => {
  const mainOf = (files) => {
    const [row, ...others] = rows(t, { "ada.zip": zip(files) });
    assert.deepEqual(others, []);
    return /^ada\.zip: (.*?)( \+ |$)/.exec(row)[1];
  };
  const warn = t.mock.method(console, "error", () => {});
  const maven = {
    "p\\src\\main\\java\\Life.java": JAVA,
    "p\\src\\main\\java\\Window.java": "class Window { static void step() { Life.step(g); } }",
    "p\\src\\test\\java\\LifeTest.java": JAVA,
    "p\\out\\Life.java": JAVA,
  };
  assert.equal(mainOf(maven), "p/src/main/java/Life.java");
  for (const copy of ["life_old.py", "life - Copy (2).py", "backup/life.py", "test_life.py"]) {
    assert.equal(mainOf({ "LIFE.PY": STEP, [copy]: `${STEP}#` }), "LIFE.py");
  }
  const script = "// function step(g) {}\nlet step = 0;\nrules.step(g);";
  assert.equal(mainOf({ "a.js": script, "rules.js": `export const step = (g) => a;` }), "rules.js");
  assert.equal(mainOf({ "a.py": "", "b.py": "import a\nclass B:\n  def step(self): 0" }), "b.py");
  assert.equal(mainOf({ "gui.py": "def step(event=None): 0", "life.py": `${STEP}gui` }), "life.py");
  const frames = "function step(timestamp) { life.step(g) }";
  assert.equal(mainOf({ "a.js": frames, "life.js": "exports.step = g => a;" }), "life.js");
  assert.equal(warn.mock.callCount(), 0);

  assert.equal(mainOf({ "life.py": STEP, "bo.py": "import life\nlife.step([])" }), "life.py");
  assert.match(warn.mock.calls[0].arguments[0], /ada\.zip is graded as one student's work/);
});

test("clutter is left out, and counts towards no limit", (t) => {
  const many = (folder) => Array.from({ length: 2001 }, (_, n) => [`${folder}/${n}.py`, STEP]);
  const clutter = [".git", "__MACOSX", "my-env/lib", "tool/node_modules"].flatMap(many);
  const files = { "life.py": STEP, "._life.py": STEP, "my-env/pyvenv.cfg": "" };
  const small = { "node_modules/prompt/index.js": "function step(g) {}" };
  assert.deepEqual(
    rows(t, { "ada.zip": zip({ ...files, ...small, ...Object.fromEntries(clutter) }) }),
    ["ada.zip: life.py + my-env/pyvenv.cfg + node_modules/prompt/index.js"],
  );
});

test("each of several folders is one student, and so is Gradescope's", (t) => {
  t.mock.method(console, "error", () => {});
  const folder = folderWith(t, { "ada/a.py": STEP, "ada/b.py": STEP, "bo/life.py": STEP });
  const unclear = "ada: Several files define step: a.py, b.py.";
  assert.deepEqual(rowsIn(folder, ["ada", "bo", "cy"]), [
    unclear,
    "bo: life.py",
    "cy: There is no file cy.",
  ]);
  assert.deepEqual(rowsIn(folder, ["ada"], { ...FUNCTION, isOneStudent: true }), [unclear]);
});

test("no link is followed, and no pipe is opened", needs("mkfifo"), (t) => {
  const link = [Buffer.from("../answer.py"), { os: 3, attrs: 0o120777 << 16 }];
  const folder = folderWith(t, {
    "answer.py": STEP,
    "ada/notes.txt": "",
    "bo/life.py": STEP,
    "cy.zip": zip({ "life.py": link }),
    "di.zip": zip({ "../../life.py": STEP, "/etc/a.txt": "" }),
  });
  symlinkSync("../answer.py", join(folder, "ada/life.py"));
  symlinkSync("..", join(folder, "bo/up"));
  symlinkSync("answer.py", join(folder, "ed.py"));
  execFileSync("mkfifo", ["bo/pipe.py", "flo.zip"], { cwd: folder });
  assert.deepEqual(rowsIn(folder, ["ada", "bo", "cy.zip", "di.zip", "ed.py", "flo.zip"]), [
    "ada: life.py is a link, which is not followed.",
    "bo: life.py",
    "cy.zip: life.py is a link, which is not followed.",
    "di.zip: life.py + etc/a.txt",
    "ed.py: ed.py is a link, which is not followed.",
    "flo.zip: flo.zip is not a plain file.",
  ]);
});

test("a name that is not UTF-8 is read", { skip: process.platform !== "linux" }, (t) => {
  const folder = folderWith(t, { "ada.py": STEP });
  writeFileSync(Buffer.from(`${folder}/zo\x89.py`, "latin1"), STEP);
  const works = submissionsIn([folder], FUNCTION).map(({ read }) => read().main);
  assert.deepEqual(works, ["ada.py", "zo\uFFFD.py"]);
});

test("one student's excess fails that row alone", (t) => {
  const claiming = (name, size) =>
    patched(zip({ [name]: "#".repeat(999) }), (record) => record.writeUInt32LE(size, 24));
  const numbered = (count, name) =>
    zip(Object.fromEntries(Array.from({ length: count }, (_, n) => [`${name}${n}`, ""])));
  const files = {
    "a.zip": claiming("life.py", 2 ** 31),
    "b.zip": claiming("life.py", 9),
    "c.zip": claiming("inner.zip", 2 ** 31),
    "d.zip": zip({ "2.zip": zip({ "3.zip": zip({ "4.zip": zip({ "life.py": STEP }) }) }) }),
    "e.zip": numbered(2001, ""),
    "f.zip": numbered(300, "x".repeat(60_000)),
    "g.zip": zip({ [`${"a/".repeat(9000)}life.py`]: STEP }),
    "h.zip": zip({ "life.py": STEP }),
  };
  assertClass(t, files, [
    "a.zip: Its files are larger than 64 MiB.",
    "b.zip: b.zip cannot be read: the zip file is damaged or cut short.",
    "c.zip: Its zips are larger than 128 MiB.",
    "d.zip: Its zips are more than 3 deep.",
    "e.zip: It has more than 2,000 files and folders.",
    "f.zip: f.zip holds too many files: their list is larger than 16 MiB.",
    "g.zip: It has a path of more than 500 bytes, or a name of more than 255.",
    "h.zip: life.py",
  ]);
  assertClass(t, { "a/work.zip": files["a.zip"], "b/life.py": STEP }, [
    "a: Its files are larger than 64 MiB.",
    "b: life.py",
  ]);
  assert.deepEqual(rows(t, { "all.zip": numbered(2001, "submission_") }), [
    "all.zip: It has more than 2,000 students.",
  ]);
});

test("the time spent on a classmate's zip does not count", needs("cat"), async () => {
  const outcome = runProgram(["cat"], "board", { seconds: 1, options: {} });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
  assert.equal((await outcome).failure, undefined);
});

test("--run gets the program in a folder or a zip", (t) => {
  const folder = folderWith(t, {
    "ada/life.py": "print(1)",
    "ada/old/life.py": "print(2)",
    "bo.zip": zip({ "p/life.py": "import rules\nprint(3)", "p/rules.py": "", "p/a.txt": "" }),
    "cy.zip": zip({ "Board.java": "", "Life.java": "static void main(String[] a) {}" }),
  });
  const paths = ["ada", "bo.zip", "cy.zip"];
  assert.deepEqual(rowsIn(folder, paths, {}), [
    "ada: life.py + old/life.py",
    "bo.zip: p/life.py + p/a.txt + p/rules.py",
    "cy.zip: Life.java + Board.java",
  ]);
  assert.deepEqual(rowsIn(folder, paths, { innerPath: "life.py" }), [
    "ada: . + life.py + old/life.py",
    "bo.zip: p + p/a.txt + p/life.py + p/rules.py",
    "cy.zip: It has no life.py, only Board.java, Life.java.",
  ]);
  assert.equal(rowsIn(folder, ["ada"], { innerPath: "life.py" }).length, 1);
  assertClass(t, { "ada.py": "input()", "bo/a.py": "input()" }, ["ada.py: ada.py", "bo: a.py"], {});
});

test("a program begins at the file that no other imports", (t) => {
  const projects = [
    { "game.py": "from board import game\ngame()", "board.py": "game = 1" },
    { "game.py": "import os, board  # of the game\nrun()", "board.py": "" },
    { "game.py": "from lib import (a,\n b)\nrun()", "lib/a.py": "", "lib/b.py": "" },
    { "game.js": 'import game from "./board.js";\ngame()', "board.js": "", "a.config.js": "" },
    { "game.js": 'const game = require("./board");\ngame()', "board.js": "" },
  ];
  for (const files of projects) {
    const [row] = rows(t, { "ada.zip": zip(files) }, { isOneStudent: true });
    assert.match(row, /^ada\.zip: game\.\w+ \+ /);
  }
});

test("the students of a section's folder each have a row", (t) => {
  const work = zip({ "life.py": STEP });
  const files = {
    "A/ada.zip": work,
    "A/bo.zip": work,
    "B/Cy_1_assignsubmission_file/life.py": STEP,
    "di/life.zip": work,
  };
  assertClass(t, files, [
    "A/ada.zip: life.py",
    "A/bo.zip: life.py",
    "B/Cy (1): life.py",
    "di: life.zip/life.py",
  ]);
});

test("a class's zip is graded, and a copycat scores nothing", SANDBOX, (t) => {
  const project = { "p/life.py": `open("rules.txt")\n${python()}`, "p/rules.txt": "" };
  const cwd = folderWith(t, {
    "flat.zip": zip({ "ada.py": python(), "bo.py": "import ada" }),
    "zips.zip": zip({ "ada.zip": zip(project), "bo.zip": zip({ "a.py": "" }) }),
  });
  const marks = (command, path) =>
    lifetank(["grade", "--timeout", "120", "--run", command, path], { cwd }).stdout;
  assert.match(
    marks("python3 {}", "flat.zip"),
    /^flat\.zip\/ada\.py,7,7,\r?\nflat\.zip\/bo\.py,0,7,.*No module named 'ada'/m,
  );
  assert.match(
    marks("python3 {}/life.py", "zips.zip"),
    /^zips\.zip\/ada\.zip,7,7,\r?\nzips\.zip\/bo\.zip,0,7,"It has no life\.py, only a\.py\."/m,
  );
});
