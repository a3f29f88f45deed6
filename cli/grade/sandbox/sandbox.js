// Chooses the sandbox for students' code. The system's own is used only once a probe shows that it
// holds.

import { execFileSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, sep } from "node:path";
import { bubblewrap } from "./bubblewrap.js";
import { isInside } from "./paths.js";
import { faultOf } from "./probe.js";
import { seatbelt } from "./seatbelt.js";

/** @typedef {{ uid: number, gid: number }} User */
/**
 * @typedef {object} Place
 * @property {string} home the one folder that a program may change
 * @property {string} folder the submission's copy, in the home
 * @property {string} folderInside the same, as the program sees it
 */
/**
 * @callback Confine gives the command that runs `command` in the sandbox
 * @param {string[]} command
 * @param {Place} place
 * @returns {string[]}
 */
/**
 * @typedef {object} Sandbox
 * @property {(paths: string[]) => Confine} allowing lets programs read these paths too
 * @property {string[]} programFolders the programs' PATH
 * @property {string} [homeInside] where programs see their home, if not at its own path
 * @property {(pid: number) => number} [memoryOf] the bytes that a confined command holds
 * @property {User} [user] whom to start the command as
 */
/**
 * @typedef {object} System
 * @property {Sandbox} sandbox
 * @property {() => string[]} systemPaths what every program may read
 * @property {boolean} endsChildProcesses if not, a program must be unable to start any
 * @property {string} advice how to get a sandbox that works
 */

/** @type {Partial<Record<NodeJS.Platform, System>>} */
const SYSTEMS = { linux: bubblewrap, darwin: seatbelt };

const WINDOWS_ADVICE = "On Windows, run grade in WSL 2, with bubblewrap installed there.";
const LAST_ADVICE =
  "In a container or an autograder that holds nothing of yours, add --no-sandbox.";

/**
 * @param {string[]} submissionPaths which no program may see
 * @returns {Promise<Sandbox>}
 */
export async function systemSandbox(submissionPaths) {
  const system = SYSTEMS[process.platform];
  if (!system) throw refusal("This system has none.", WINDOWS_ADVICE);

  const hidden = submissionPaths.filter(existsSync).map((path) => realpathSync(path));
  // What is in the working folder is likely to include the marks and the teacher's own answer.
  hidden.push(process.cwd() + sep);
  const systemPaths = system.systemPaths().filter(existsSync);
  const { sandbox } = system;
  /** @param {string[]} paths */
  const allowing = (paths) => sandbox.allowing([...systemPaths, ...paths]);

  const fault = await faultOf({ ...sandbox, allowing }, system.endsChildProcesses);
  if (fault) throw refusal(fault, system.advice);
  return {
    ...sandbox,
    allowing(paths) {
      refuseToShow(hidden, [...systemPaths, ...paths]);
      return allowing(paths);
    },
  };
}

/**
 * @param {string} [userName]
 * @returns {Sandbox}
 */
export function noSandbox(userName) {
  return {
    allowing: () => (command) => command,
    programFolders: process.env.PATH?.split(delimiter) ?? [],
    user: userName === undefined ? undefined : userNamed(userName),
  };
}

/** @param {string} name */
function userNamed(name) {
  if (process.getuid?.() !== 0) throw new Error("only root can use --user");
  /** @param {string} flag */
  const id = (flag) => Number(execFileSync("id", [flag, "--", name], { stdio: "pipe" }));
  try {
    return { uid: id("-u"), gid: id("-g") };
  } catch {
    throw new Error(`there is no user ${name}`);
  }
}

/**
 * @param {string[]} hiddenPaths
 * @param {string[]} readablePaths
 */
function refuseToShow(hiddenPaths, readablePaths) {
  for (const folder of readablePaths.map((path) => realpathSync(path))) {
    const shown = hiddenPaths.find((path) => isInside(path, folder));
    if (!shown) continue;
    throw new Error(
      `every program may read ${folder}, and so could read ${shown}. Move the submissions out of that folder, and grade them from outside it.`,
    );
  }
}

/**
 * @param {string} fault
 * @param {string} advice
 */
function refusal(fault, advice) {
  return new Error(
    `students' code needs a sandbox, and none works here. ${fault}\n${advice}\n${LAST_ADVICE}`,
  );
}
