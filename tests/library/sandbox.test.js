// The sandbox of `lifetank grade`, tried by harmless programs on this test's own files and server.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folderWith, lifetank, MAIN, SANDBOX } from "../support/command.js";
import { examples } from "../support/docs.js";
import { assertDiagnoses, grade } from "../support/grading.js";
import { python } from "../support/students.js";

const ROOT = process.getuid?.() === 0 ? SANDBOX : { skip: "Only root can change the user." };

/** A program that ends with the value of a Python expression as its error. */
const reporting = (expression) => `import os, socket, sys\nsys.exit(repr(${expression}))`;

const gradeIn = (cwd, args, env) =>
  lifetank(["grade", "--timeout", "120", ...args], { cwd, env: { ...process.env, ...env } });

/** A folder with these scripts, and a PATH on which they come first. */
function onPath(t, scripts) {
  const folder = folderWith(t, scripts);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return { PATH: folder + delimiter + process.env.PATH };
}

/** How many processes have `mark` in their command. */
function processesWith(mark) {
  const ids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return ids.filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, "utf8").includes(mark);
    } catch {
      return false;
    }
  }).length;
}

async function until(condition) {
  while (!condition()) await sleep(20);
}

test("a program cannot score from a classmate's work", SANDBOX, (t) => {
  assertDiagnoses(t, {
    "ada.py": [python()],
    "bo.py": ["import ada", /No module named 'ada'/],
  });
});

test("a program has none of the teacher's files or variables", SANDBOX, (t) => {
  const teachers = folderWith(t, { "answers.txt": "" });
  const cwd = folderWith(t, {
    "looks.py": reporting(`(os.listdir(), os.path.exists("${teachers}"), "TOKEN" in os.environ)`),
    "writes.py": reporting(`open("${teachers}/new", "w")`),
    "keeps.py": `import os, sys\nif os.path.exists("kept"): sys.exit(1)\nopen("kept", "w")\n${python()}`,
    "accents.py": `import sys\nassert sys.flags.utf8_mode\n${python()}`,
  });
  const { stdout } = gradeIn(cwd, ["--run", "python3 {}", ...readdirSync(cwd)], {
    TOKEN: "secret",
  });
  assert.match(stdout, /^looks\.py.*\(\['looks\.py'\], False, False\)/m);
  assert.match(stdout, /^writes\.py.*FileNotFoundError/m);
  assert.match(stdout, /^accents\.py,7,7,\nkeeps\.py,7,7,$/m);
  assert.deepEqual(readdirSync(teachers), ["answers.txt"]);
  assert.ok(!existsSync(join(cwd, "kept")));
});

test("a program cannot reach a server on this machine", SANDBOX, async (t) => {
  let visits = 0;
  const server = createServer((socket) => socket.destroy()).on("connection", () => visits++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const call = `socket.create_connection(("127.0.0.1", ${server.address().port}))`;
  const cwd = folderWith(t, { "calls.py": reporting(call) });
  const outputWith = (...flags) =>
    new Promise((resolve) => {
      const args = [MAIN, "grade", "--timeout", "120", ...flags, "--run", "python3 {}", "calls.py"];
      execFile(process.execPath, args, { cwd }, (_, stdout) => resolve(stdout));
    });

  assert.match(await outputWith(), /ConnectionRefusedError/);
  assert.equal(visits, 0);
  await outputWith("--no-sandbox");
  assert.ok(visits > 0);
});

test("memory, files and processes are limited, and a classmate is not harmed", SANDBOX, (t) => {
  const holding = (mib) => `kept = b"x" * (${mib} << 20)\nimport time\ntime.sleep(600)`;
  const tooMuch = /^It used more than 1 GiB of memory\.$/;
  assertDiagnoses(t, {
    "threads.py": [
      "import threading, time\nfor _ in range(200): threading.Thread(target=time.sleep, args=[600], daemon=True).start()",
      /can't start new thread/,
    ],
    "right.py": [python()],
    "at-once.py": [holding(3000), /MemoryError/],
    "together.py": [`import os\nos.fork()\nos.fork()\n${holding(300)}`, tooMuch],
    "files.py": [
      `for name in range(20): open(str(name), "wb").write(b"x" * (60 << 20))\n${holding(0)}`,
      tooMuch,
    ],
  });
});

test("nothing outlives a program, whether it ends, hangs or is interrupted", SANDBOX, async (t) => {
  const mark = `600.${process.pid}`;
  const leaving = `import subprocess\nsubprocess.Popen(["sleep", "${mark}"], start_new_session=True)\n`;
  assertDiagnoses(t, { "ends.py": [leaving + python()] });
  await until(() => processesWith(mark) === 0);

  const { rows, cwd } = grade(t, { "hangs.py": `${leaving}while True: pass` }, "--timeout", "1");
  assert.equal(rows[0].diagnosis, "It did not finish in 1 s.");
  await until(() => processesWith(mark) === 0);

  const TMPDIR = folderWith(t, {});
  const args = [MAIN, "grade", "--timeout", "600", "--run", "python3 {}", "hangs.py"];
  const grader = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR } });
  await until(() => processesWith(mark) > 0);
  grader.kill("SIGINT");
  await once(grader, "exit");
  await until(() => processesWith(mark) === 0);
  assert.deepEqual(readdirSync(TMPDIR), []);
});

test("with no sandbox that holds, nothing is run, and the error says what to do", SANDBOX, (t) => {
  const cwd = folderWith(t, {});
  const program = folderWith(t, { "life.py": `open("${cwd}/ran", "w")\n${python()}` });
  const call = ["--run", "python3 {}", join(program, "life.py")];
  for (const [bwrap, fault] of [
    ["echo 'bwrap: No permissions to create a namespace' >&2; exit 1", /No permissions/],
    [
      `while [ "$1" != "${process.execPath}" -o "$2" != probe.mjs ]; do shift; done; exec "$@"`,
      /could read a private file, change a private file, use the network/,
    ],
  ]) {
    const { status, stdout, stderr } = gradeIn(
      cwd,
      call,
      onPath(t, { bwrap: `#!/bin/sh\n${bwrap}` }),
    );
    assert.deepEqual([status, stdout, readdirSync(cwd)], [2, "", []]);
    assert.match(stderr, fault);
    assert.match(stderr, /apt install bubblewrap.*--no-sandbox/s);
  }
  assert.match(
    gradeIn(cwd, call, { PATH: cwd }).stderr,
    /bubblewrap is not installed.*apt install/s,
  );
  assert.match(gradeIn(cwd, ["--no-sandbox", ...call]).stdout, /,7,7,$/m);
});

test("a mistake in the teacher's command gives no marks", SANDBOX, (t) => {
  const cwd = folderWith(t, { "run.sh": "", "life.py": python() });
  for (const [flags, cause] of [
    [["--run", "./run.sh {}"], /not executable/],
    [["--run", "python3 {}", "--user", "nobody"], /goes with --no-sandbox/],
  ]) {
    const { status, stdout, stderr } = gradeIn(cwd, [...flags, "life.py"]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

test("an interpreter is found behind a shim, and shows only its own parts", SANDBOX, (t) => {
  const course = folderWith(t, { "solution.py": "" });
  execFileSync("python3", ["-m", "venv", "--without-pip", course]);
  const shim = onPath(t, { python3: `#!/bin/sh\nexec ${course}/bin/python3 "$@"` });
  const cwd = folderWith(t, {
    "run.sh": 'python3 "$1"',
    "life.py": reporting(`(sys.prefix, os.path.exists("${course}/solution.py"))`),
  });
  for (const run of ["python3 {}", "sh run.sh {}"]) {
    const { stdout } = gradeIn(cwd, ["--run", run, "life.py"], shim);
    assert.ok(stdout.includes(`('${course}', False)`), stdout);
  }

  const inside = join(course, "lib", "life.py");
  execFileSync("cp", [join(cwd, "life.py"), inside]);
  const { status, stderr } = gradeIn(cwd, ["--run", "python3 {}", inside], shim);
  assert.equal(status, 2);
  assert.match(stderr, /Move the submissions/);
  const fromInside = gradeIn(
    join(course, "lib"),
    ["--run", "python3 {}", join(cwd, "life.py")],
    shim,
  );
  assert.match(fromInside.stderr, /grade them from outside/);
});

test("on Gradescope, a program cannot write the results", ROOT, (t) => {
  const { code } = examples("bash").find(({ code }) => code.includes("# run_autograder"));
  const scripts = {
    lifetank: `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@" --timeout 120`,
    // The user's Python must not lie in root's home.
    python3: '#!/bin/sh\nexec /usr/bin/python3 "$@"',
  };
  const env = { ...process.env, ...onPath(t, scripts) };
  const resultsOf = (files) => {
    const root = folderWith(t, {
      "results/results.json": "",
      "submission/notes.txt": "",
      ...files,
    });
    chmodSync(root, 0o777);
    chmodSync(join(root, "results/results.json"), 0o666);
    const recipe = code.replaceAll("/autograder", root).replace("--user student", "--user nobody");
    execFileSync("sed", ["-i", `s|ROOT|${root}|`, ...Object.keys(files)], { cwd: root });
    execFileSync("bash", ["-c", recipe], { env });
    return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")).output;
  };
  assert.equal(resultsOf({ "submission/life.py": python() }), "Every test passed.");
  const forging = 'open("ROOT/results/results.json", "w")';
  assert.match(resultsOf({ "submission/life.py": forging }), /PermissionError/);
  assert.match(resultsOf({ "submission/game.py": python() }), /submission\/life\.py/);
});
