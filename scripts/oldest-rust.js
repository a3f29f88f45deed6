// Proves Cargo.toml's `rust-version`: every target must compile with that very version.

import { inRoot } from "./lib/paths.js";
import { run } from "./lib/programs.js";
import { announce, task } from "./lib/task.js";
import { MINIMUM_RUST, selectOldestToolchain, WASM_TARGET } from "./lib/toolchain.js";

await task(async () => {
  selectOldestToolchain();
  announce(`Compiling every target with Rust ${MINIMUM_RUST}`);
  run("rustc", ["--version"]);
  // A folder of its own, so that the two compilers do not throw out each other's work.
  const check = ["check", "--locked", "--target-dir", inRoot("target", "oldest")];
  run("cargo", [...check, "--workspace", "--all-targets"]);
  run("cargo", [...check, "--lib", "--target", WASM_TARGET]);
});
