// The sandbox on macOS. It cannot end a program's child processes, so it lets a program start none.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";

/** @import { Confine, System } from "./sandbox.js" */

const SYSTEM_PATHS = [
  ...["/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share", "/private/var/db/timezone"],
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes"],
  ...["/Library/Frameworks", "/Library/Developer/CommandLineTools", "/Library/Java"],
  ...["/opt/homebrew", "/usr/local"].flatMap((brew) =>
    ["Cellar", "opt", "lib", "etc/openssl@3"].map((part) => `${brew}/${part}`),
  ),
];

const PROFILE = `(version 1)
(deny default)
(allow process-exec file-read-metadata)
(allow signal process-info* (target self))
(allow sysctl-read (sysctl-name-regex #"^(hw|machdep|vm|kern[.](os|host|version|usrstack|max|argmax))"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom"))
(allow file-read* file-write* (literal "/dev/null") (subpath (param "HOME")))
(allow file-map-executable)`;

/** @type {System} */
export const seatbelt = {
  sandbox: { allowing, memoryOf, programFolders: ["/usr/bin", "/bin"] },
  systemPaths: () => SYSTEM_PATHS,
  endsChildProcesses: false,
  advice: "On this Mac, run grade in a container, as with Docker or Podman.",
};

/**
 * @param {string[]} paths
 * @returns {Confine}
 */
function allowing(paths) {
  // A path is passed as a parameter, so that none of it can be read as a rule.
  const parameters = paths.flatMap((path, index) => ["-D", `PATH${index}=${realpathSync(path)}`]);
  const rules = paths.map((_, index) => `(allow file-read* (subpath (param "PATH${index}")))`);
  const profile = [PROFILE, ...rules].join("\n");
  return (command, { home }) => [
    "/usr/bin/sandbox-exec",
    "-p",
    profile,
    "-D",
    `HOME=${home}`,
    ...parameters,
    ...command,
  ];
}

/** @param {number} pid */
function memoryOf(pid) {
  return 1024 * Number(spawnSync("/bin/ps", ["-o", "rss=", "-p", `${pid}`]).stdout);
}
