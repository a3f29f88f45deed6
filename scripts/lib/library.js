// Builds the library in dist/: the wasm, its JavaScript bindings and their types.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runFromPackage } from "./packages.js";
import { DIST, inDist, inRoot } from "./paths.js";
import { outputOf, run } from "./programs.js";
import { announce } from "./task.js";
import { flagsHidingLocalPaths, WASM_TARGET } from "./toolchain.js";
import { trimTypes } from "./types.js";

export const SHIPPED_WASM = inDist("lifetank_bg.wasm");

const OUTPUTS = [SHIPPED_WASM, inDist("lifetank.js"), inDist("lifetank.d.ts")];
const BUILD_SCRIPTS = [
  new URL(import.meta.url),
  inRoot("scripts/bindgen/src/main.rs"),
  inRoot("scripts/lib/types.js"),
];
const LOCK_FILES = [inRoot("Cargo.lock"), inRoot("package-lock.json")];

/** What Rust's wasm target uses by default, and SIMD. */
const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
];

export function buildLibrary() {
  const wasm = compile();

  // The outputs are in the fingerprint too, so a deleted or half-written one is made again.
  const stamp = `${wasm}.fingerprint`;
  const files = [wasm, ...BUILD_SCRIPTS, ...LOCK_FILES, ...OUTPUTS];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(files)) return;

  writeBindings(wasm);
  trimTypes();
  optimize();
  writeFileSync(stamp, fingerprint(files));
}

/** Compiles the crate and returns the path of its wasm. */
function compile() {
  announce("Compiling to WebAssembly");
  // Flags given with --config join those of .cargo/config.toml. Flags in the environment would
  // replace both, and silently turn SIMD off.
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(flagsHidingLocalPaths())}`;
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  // The crate type is given here, as Cargo skips link-time optimization for a library of two types.
  const output = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  run("cargo", ["rustc", "--release", ...output, "--config", flags], { env });

  const metadata = JSON.parse(outputOf("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  return join(metadata.target_directory, WASM_TARGET, "release", "lifetank.wasm");
}

/** @param {string} wasm */
function writeBindings(wasm) {
  announce("Writing the JavaScript bindings");
  run("cargo", ["run", "--package", "bindgen", "--", wasm, DIST]);
  // This file describes the raw exports, which are no part of the library.
  rmSync(`${SHIPPED_WASM}.d.ts`, { force: true });
}

function optimize() {
  announce("Optimizing the wasm");
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  // Inlining is limited, as it shrinks the file but grows its gzipped size. Functions with similar
  // names compress well side by side.
  const passes = [
    "-Os",
    // Only the very end of the stack lies in the first kilobyte, so offsets can go into loads.
    "--low-memory-unused",
    "--reorder-functions-by-name",
    "--one-caller-inline-max-function-size=30",
    "--strip-debug",
    "--strip-producers",
  ];
  const files = [SHIPPED_WASM, "--output", SHIPPED_WASM];
  runFromPackage("binaryen", "wasm-opt", [...features, ...passes, ...files]);
}

/** @param {(string | URL)[]} files */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(existsSync(file) ? readFileSync(file) : "missing");
  return hash.digest("hex");
}
