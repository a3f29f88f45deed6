// The sandbox on Linux. Bubblewrap gives a program its own files, processes and network, and the
// kernel ends all of its processes when the first one ends.

import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statfsSync,
} from "node:fs";
import { dirname } from "node:path";
import { findProgram } from "../../../scripts/lib/programs.js";
import { MAX_MEMORY_GIB } from "../run-program.js";
import { withLinkTargets } from "./paths.js";

/** @import { Confine, System } from "./sandbox.js" */

const MAX_THREADS = 128;
const MAX_FILE_MIB = 64;
const MAX_OPEN_FILES = 1024;
const NOBODY = 65_534;

const HOME = "/tmp";
/** These are kept in memory, and count towards its limit. */
const WRITABLE_FOLDERS = [HOME, "/dev/shm"];
/** Where the submission is shown, to be copied into the home. */
const ORIGINAL = "/lifetank-submission";

const PROGRAM_FOLDERS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const PACKAGE_STORES = [
  "/nix/store",
  ...["Cellar", "opt", "lib"].map((part) => `/home/linuxbrew/.linuxbrew/${part}`),
];
/** The parts of /etc that interpreters and compilers need. */
const CONFIGURATION = /^(alternatives|ld\.so\..*|localtime|fonts|crypto-policies|java.*|python.*)$/;

const IS_ROOT = process.getuid?.() === 0;
const NAMESPACES = ["ipc", "pid", "net", "uts", "cgroup-try", ...(IS_ROOT ? [] : ["user"])];

/**
 * The kernel does not limit root's processes, so root sets up the files and then becomes nobody.
 * A user namespace counts each sandbox's processes apart from those of the others.
 */
const LEAVE_ROOT = [
  ...["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
  ...["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"],
  ...["unshare", "--user"],
];

const SET_LIMITS = [
  "prlimit",
  `--nproc=${MAX_THREADS}`,
  `--nofile=${MAX_OPEN_FILES}`,
  `--fsize=${MAX_FILE_MIB * 2 ** 20}`,
  // This bounds one process between two looks at the total. It counts unused memory too.
  `--data=${2 * MAX_MEMORY_GIB * 2 ** 30}`,
  "--core=0",
];

const ENTER_COPY = `cp -R ${ORIGINAL} "$1" && cd "$1" && shift && exec "$@"`;

/** @type {System} */
export const bubblewrap = {
  sandbox: {
    allowing,
    memoryOf,
    homeInside: HOME,
    programFolders: ["/usr/local/bin", "/usr/bin", "/bin"],
  },
  systemPaths: () => [
    ...["", "/usr", "/usr/local"].flatMap((root) => PROGRAM_FOLDERS.map((it) => `${root}/${it}`)),
    ...readdirSync("/etc").flatMap((name) => (CONFIGURATION.test(name) ? `/etc/${name}` : [])),
    ...PACKAGE_STORES,
  ],
  endsChildProcesses: true,
  advice: `Install bubblewrap, as with "sudo apt install bubblewrap" or "sudo dnf install bubblewrap".
If it is installed, the system must let it make user namespaces: see "Get a sandbox" in docs/guide/grade-programs.md.`,
};

/**
 * @param {string[]} paths
 * @returns {Confine}
 */
function allowing(paths) {
  const bwrap = findProgram("bwrap");
  if (!bwrap) throw new Error("bubblewrap is not installed");
  const mounts = withLinkTargets(paths).flatMap(mountOf);
  return (command, { folder, folderInside }) => [
    bwrap,
    "--die-with-parent",
    ...NAMESPACES.map((name) => `--unshare-${name}`),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...WRITABLE_FOLDERS.flatMap((path) => ["--perms", "1777", "--tmpfs", path]),
    ...mounts,
    ...["--ro-bind", folder, ORIGINAL],
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"],
    ...(IS_ROOT ? LEAVE_ROOT : []),
    ...SET_LIMITS,
    ...["sh", "-c", ENTER_COPY, "sh", folderInside, ...command],
  ];
}

/** @param {string} path */
function mountOf(path) {
  // A folder that bwrap made by itself would be closed to other users.
  const parent = ["--dir", dirname(path)];
  if (lstatSync(path).isSymbolicLink()) return [...parent, "--symlink", readlinkSync(path), path];
  return [...parent, "--ro-bind", path, path];
}

/** @param {number} pid of bwrap, whose one child is the sandbox's first process */
function memoryOf(pid) {
  const root = `/proc/${textOf(`/proc/${pid}/task/${pid}/children`).trim()}/root`;
  // Until the sandbox is set up, this is the machine's own root.
  if (!existsSync(root + ORIGINAL)) return 0;
  try {
    const processes = readdirSync(`${root}/proc`).filter((name) => /^\d+$/.test(name));
    const statuses = processes.map((name) => textOf(`${root}/proc/${name}/status`)).join("");
    const held = [...statuses.matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm)].map(
      ([, kib]) => 1024 * Number(kib),
    );
    const stored = WRITABLE_FOLDERS.map((folder) => statfsSync(root + folder)).map(
      ({ blocks, bfree, bsize }) => (blocks - bfree) * bsize,
    );
    return [...held, ...stored].reduce((sum, bytes) => sum + bytes);
  } catch {
    // The sandbox has just ended.
    return 0;
  }
}

/**
 * A process's file, which is gone once the process has ended.
 * @param {string} path
 */
function textOf(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
