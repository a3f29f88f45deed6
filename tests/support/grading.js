// Runs `lifetank grade` on programs in a temporary folder.

import assert from "node:assert/strict";
import { folderWith, lifetank } from "./command.js";

/** Each of `files` is a file's content, or an object with the files of a folder. */
export function grade(t, files, ...options) {
  const entries = Object.entries(files).flatMap(([name, content]) =>
    content.constructor === Object
      ? Object.entries(content).map(([inner, text]) => [`${name}/${inner}`, text])
      : [[name, content]],
  );
  const cwd = folderWith(t, Object.fromEntries(entries));
  const hasCommand = options.includes("--run") || options.includes("--function");
  const command = hasCommand ? [] : ["--run", "python3 {}"];
  // The default limit would fail a right program on a slow machine.
  const limit = options.includes("--timeout") ? [] : ["--timeout", "120"];
  const flags = [...command, ...limit, ...options];
  const result = lifetank(["grade", ...flags, "--", ...Object.keys(files)], { cwd });
  const rows = [...result.stdout.matchAll(/^(.*?),(\d+),(\d+),(.*)$/gm)].map(
    ([, file, passed, tests, diagnosis]) => ({ file, failed: tests - passed, diagnosis }),
  );
  return { ...result, cwd, rows };
}

/** Grades `cases`, which map a file's name to its text and the diagnosis that it should get. */
export function assertDiagnoses(t, cases, ...options) {
  const files = Object.entries(cases).map(([file, [text]]) => [file, text]);
  const { rows, status, stdout } = grade(t, Object.fromEntries(files), ...options);
  assert.ok(stdout.startsWith("file,passed,tests,diagnosis\n"));
  assert.deepEqual(
    rows.map(({ file }) => file),
    Object.keys(cases),
  );
  for (const { file, failed, diagnosis } of rows) {
    const [, expected] = cases[file];
    assert.match(diagnosis, expected ?? /^$/, `${file}: ${diagnosis}`);
    assert.equal(failed > 0, Boolean(expected), file);
  }
  assert.equal(status, Number(Object.values(cases).some(([, expected]) => expected)));
}
