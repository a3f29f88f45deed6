// Installs what a fresh clone needs to build: the npm packages and a Rust toolchain.
//
// The entry scripts start before node_modules exists. So they load any module that imports an
// npm package with `await import(…)`, after `setUp`.

import { installPackages } from "./packages.js";
import { selectToolchain } from "./toolchain.js";

export function setUp() {
  selectToolchain();
  installPackages();
}
