// Installs the tools that check the Python, and prints the folder of their programs.

import { pythonTools } from "./lib/python.js";
import { task } from "./lib/task.js";

await task(async () => console.log(pythonTools()));
