// Finds the browser that the tests drive.

import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { runFromPackage } from "./packages.js";
import { findProgram, succeeds } from "./programs.js";
import { announce, Failure } from "./task.js";

/** The path of an installed Chromium. Without one, Playwright uses its own download. */
export function installedChromium() {
  const chosen = process.env.LIFETANK_CHROMIUM;
  if (!chosen) return findProgram("chromium", "chromium-browser", "google-chrome") ?? undefined;
  if (existsSync(chosen)) return chosen;
  const onPath = findProgram(chosen);
  if (!onPath) throw new Failure(`LIFETANK_CHROMIUM is "${chosen}", but there is no such program.`);
  return onPath;
}

/** The Chromium that tests use: the headless shell if it is installed, as it is a fifth faster. */
export function chromiumForTests() {
  const shell = !process.env.LIFETANK_CHROMIUM && findProgram("chromium-headless-shell");
  return shell || installedChromium();
}

export function ensureChromium() {
  if (installedChromium() || existsSync(chromium.executablePath())) return;
  announce("Downloading Chromium for the browser tests");
  if (succeeds(() => runFromPackage("@playwright/test", "playwright", ["install", "chromium"])))
    return;
  throw new Failure("Install Chromium or Chrome, and put it on PATH or in LIFETANK_CHROMIUM.");
}
