// `npm run test:python`: builds and installs the wheel, tests it, and checks all of the Python.

import { clippy, runChecks } from "./lib/checks.js";
import { programIn, run } from "./lib/programs.js";
import { installWheel, PYTHON_CRATE } from "./lib/python.js";
import { setUp } from "./lib/setup.js";
import { task } from "./lib/task.js";

const SOURCES = [
  "python/lifetank",
  "python/backend",
  "cli/grade/functions",
  "src/learn/check/test_file",
];

await task(async (pytestWords) => {
  setUp();
  const tools = installWheel();
  /** @type {(name: string, ...words: string[]) => void} */
  const tool = (name, ...words) => run(programIn(tools, name), words);
  runChecks({
    "Ruff (lints)": () => tool("ruff", "check"),
    "Ruff (format)": () => tool("ruff", "format", "--check"),
    mypy: () => tool("mypy", "--strict", ...SOURCES),
    Clippy: () => clippy("--package", PYTHON_CRATE),
    pytest: () => tool("pytest", "python/tests", ...pytestWords),
  });
});
