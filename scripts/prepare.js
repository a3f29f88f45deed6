// npm's `prepare` step: builds dist/ when the package is packed, or installed from git.

import { realpathSync } from "node:fs";
import { ROOT } from "./lib/paths.js";

// npm also runs this after `npm ci` or `npm install` in the checkout. The build itself starts
// `npm ci`, so building then would recurse for ever.
const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const isOwnProject = project !== undefined && realpathSync(project) === realpathSync(ROOT);

if (!isOwnProject || ["pack", "publish"].includes(command)) await import("./build.js");
