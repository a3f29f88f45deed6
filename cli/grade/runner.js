// Runs a submission in a sandbox, each time in a fresh folder and with a minimal environment.

import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, sep } from "node:path";
import { installationsFor } from "./interpreters.js";
import { runProgram } from "./run-program.js";

/** @import { Installation } from "./interpreters.js" */
/** @import { Outcome } from "./run-program.js" */
/** @import { Sandbox, User } from "./sandbox/sandbox.js" */
/** @import { Work } from "./submissions/submissions.js" */
/**
 * @callback Runner
 * @param {Work} work
 * @param {(folder: string) => string[]} argumentsIn given the folder of the work's copy
 * @param {string} input
 * @param {number} seconds
 * @param {number} [totalSeconds] within this time, each output starts the `seconds` again
 * @returns {Promise<Outcome>}
 */

const WORK_FOLDER = "submission";

const ENVIRONMENT = {
  LANG: "C.UTF-8",
  PYTHONUTF8: "1",
  // Java and NumPy would size their memory and threads by the machine, and so pass the limits.
  JAVA_TOOL_OPTIONS: "-Xmx512m -XX:ActiveProcessorCount=1",
  OMP_NUM_THREADS: "1",
};

// A sandbox may read a copy as another user. The home around it stays closed to everyone else.
process.umask(0o022);

/** @type {Set<string>} */
const homesInUse = new Set();
process.on("exit", () => homesInUse.forEach(removeHome));

/**
 * @param {string | undefined} program without one, the first argument is the program
 * @param {Sandbox} sandbox
 * @param {string[]} readablePaths the full paths of files that the program may also read
 * @returns {Promise<Runner>}
 */
export async function runnerFor(program, sandbox, readablePaths = []) {
  const installations = await installationsFor(program);
  const paths = [...installations.flatMap(({ paths }) => paths), ...readablePaths];
  const confine = sandbox.allowing(paths.filter(existsSync));
  const environment = environmentOf(installations, sandbox);
  const executable = program === undefined ? [] : [installations[0].executable];

  return async (work, argumentsIn, input, seconds, totalSeconds) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "lifetank-")));
    homesInUse.add(home);
    try {
      const homeInside = sandbox.homeInside ?? home;
      const [folder, folderInside] = [join(home, WORK_FOLDER), join(homeInside, WORK_FOLDER)];
      try {
        writeFiles(folder, work.files);
      } catch (error) {
        const { code } = /** @type {NodeJS.ErrnoException} */ (error);
        const failure = `Its files cannot be copied (${code}).`;
        return { output: Buffer.of(), failure, wasStopped: true };
      }
      if (sandbox.user) giveTo(sandbox.user, home);

      const words = [...executable, ...argumentsIn(folderInside)];
      const command = confine(words, { home, folder, folderInside });
      const outcome = await runProgram(command, input, {
        seconds,
        totalSeconds,
        memoryOf: sandbox.memoryOf,
        options: {
          cwd: folder,
          env: { ...environment, HOME: homeInside, TMPDIR: homeInside },
          ...sandbox.user,
        },
      }).catch(({ code }) => {
        // A mistake in the teacher's command must not become the students' marks.
        if (program !== undefined) throw new Error(`cannot start ${command[0]} (${code})`);
        return {
          output: Buffer.of(),
          failure: `It cannot be started (${code}).`,
          wasStopped: true,
        };
      });
      // The copy's folder means nothing to the reader of an error.
      return { ...outcome, failure: outcome.failure?.replaceAll(folderInside + sep, "") };
    } finally {
      removeHome(home);
    }
  };
}

/**
 * @param {Installation[]} installations
 * @param {Sandbox} sandbox
 */
function environmentOf(installations, { programFolders }) {
  // A system folder stays at the end, so that its python3 cannot hide the teacher's own.
  const ownFolders = installations
    .map(({ executable }) => dirname(executable))
    .filter((folder) => !programFolders.includes(folder));
  const PATH = [...ownFolders, ...programFolders].join(delimiter);
  return Object.assign({ PATH }, ENVIRONMENT, ...installations.map((it) => it.environment));
}

/**
 * @param {string} folder
 * @param {Work["files"]} files
 */
function writeFiles(folder, files) {
  mkdirSync(folder);
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes, { mode: 0o755 });
  }
}

/**
 * @param {User} user
 * @param {string} folder
 */
function giveTo({ uid, gid }, folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const name of [...names, "."]) chownSync(join(folder, name), uid, gid);
}

/** @param {string} home */
function removeHome(home) {
  homesInUse.delete(home);
  try {
    rmSync(home, { recursive: true, force: true });
  } catch {
    // A program that locked its own folder must not stop the grading of the others.
  }
}
