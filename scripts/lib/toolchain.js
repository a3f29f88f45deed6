// Finds or installs a Rust toolchain that can compile to WebAssembly.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { inCache, inRoot, ROOT } from "./paths.js";
import { findProgram, outputOf, programIn, run, succeeds } from "./programs.js";
import { announce, Failure } from "./task.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export const MINIMUM_RUST =
  readFileSync(inRoot("Cargo.toml"), "utf8").match(/^rust-version = "(.+)"/m)?.[1] ?? "1";

const CONDA_RUST = "1.96.0";

const WHAT_TO_INSTALL = `Lifetank needs Rust ${MINIMUM_RUST} or later, with its WebAssembly target.
Install rustup from https://rustup.rs, then run:

    rustup update stable
    rustup target add ${WASM_TARGET}

Or install micromamba or conda, and this command will fetch a toolchain from conda-forge.`;

/** Selects a toolchain that can compile to WebAssembly, for the rest of this process. */
export function selectToolchain() {
  const ready =
    compilesToWasm(findProgram("rustc")) ||
    useCondaToolchain(CONDA_RUST) ||
    addTargetWithRustup() ||
    installCondaToolchain(CONDA_RUST);
  if (!ready) throw new Failure(WHAT_TO_INSTALL);
}

/** Selects the oldest Rust that the project supports, for the rest of this process. */
export function selectOldestToolchain() {
  const ready =
    useCondaToolchain(MINIMUM_RUST) ||
    installCondaToolchain(MINIMUM_RUST) ||
    installWithRustup(MINIMUM_RUST);
  if (!ready) throw new Failure(`Could not install Rust ${MINIMUM_RUST} with conda or rustup.`);
}

/** Panic messages name source files, which would give away the builder's folders. */
export function flagsHidingLocalPaths() {
  const folders = {
    // Only generated sources have full paths. Clones that share a target share these flags too.
    lifetank: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", ".."),
    cargo: process.env.CARGO_HOME || join(homedir(), ".cargo"),
    rust: outputOf("rustc", ["--print", "sysroot"]),
  };
  return Object.entries(folders).map(([name, path]) => `--remap-path-prefix=${path}=${name}`);
}

/** @param {string} version */
const condaPrefix = (version) => inCache(`rust-${version}`);

/** @param {string} version */
function useCondaToolchain(version) {
  const programs = join(condaPrefix(version), process.platform === "win32" ? "Library" : "", "bin");
  if (!compilesToWasm(programIn(programs, "rustc"))) return false;
  process.env.PATH = [programs, process.env.PATH].join(delimiter);
  return true;
}

/** @param {string} version */
function installWithRustup(version) {
  const install = ["toolchain", "install", version, "--profile=minimal", "--target", WASM_TARGET];
  process.env.RUSTUP_TOOLCHAIN = version;
  return succeeds(() => run("rustup", install, { timeout: 300_000 }));
}

function addTargetWithRustup() {
  const rustc = findProgram("rustc");
  if (!findProgram("rustup") || !isRecentEnough(rustc)) return false;

  // Behind a firewall rustup hangs instead of failing. Wait less when there is another way.
  const seconds = findConda() ? 30 : 180;
  announce(`Adding the WebAssembly target with rustup (waiting up to ${seconds} s)`);
  const add = () => run("rustup", ["target", "add", WASM_TARGET], { timeout: seconds * 1000 });
  return succeeds(add) && compilesToWasm(rustc);
}

/** @param {string} version */
function installCondaToolchain(version) {
  const [conda, prefix] = [findConda(), condaPrefix(version)];
  if (!conda) return false;

  announce(`Installing Rust ${version} from conda-forge into ${prefix}`);
  // Whatever is there was left by an interrupted install, and would block this one.
  rmSync(prefix, { recursive: true, force: true });
  const create = ["create", "--yes", "--prefix", prefix];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const packages = [`rust=${version}`, `rust-std-${WASM_TARGET}=${version}`];
  const install = () => run(conda, [...create, ...channel, ...packages]);
  return succeeds(install) && useCondaToolchain(version);
}

function findConda() {
  // These are often shell functions, which leave their program's path in the environment.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  return findProgram("micromamba", "mamba", "conda") ?? MAMBA_EXE ?? CONDA_EXE;
}

/** @param {string | null} rustc */
function compilesToWasm(rustc) {
  if (!isRecentEnough(rustc)) return false;
  return existsSync(rustcOutput(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]));
}

/** @param {string | null} rustc */
function isRecentEnough(rustc) {
  const version = rustcOutput(rustc, ["--version"]).match(/\d+\.\d+\.\d+/)?.[0] ?? "0";
  return version.localeCompare(MINIMUM_RUST, "en", { numeric: true }) >= 0;
}

/**
 * What `rustc` prints, or an empty string if it is missing or broken.
 * @param {string | null} rustc
 * @param {string[]} args
 */
function rustcOutput(rustc, args) {
  try {
    return rustc ? outputOf(rustc, args) : "";
  } catch {
    return "";
  }
}
