import { defineConfig } from "@playwright/test";
import { chromiumForTests } from "./scripts/lib/chromium.js";

/** The tests need no network, so Chromium should not call home either. */
const NO_BACKGROUND_NETWORKING = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  // `npm run test:long` runs the tests with this tag, and `npm test` the others.
  [process.env.LIFETANK_LONG ? "grep" : "grepInvert"]: /@long/,
  globalSetup: ["./scripts/lib/test-server.js", "./scripts/lib/test-flags.js"],
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  // Otherwise one worker is left alone with the last long file.
  fullyParallel: true,
  // These only end a test that hangs, and must never be what fails one on a slow machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.LIFETANK_TEST_URL,
    browserName: "chromium",
    launchOptions: {
      executablePath: chromiumForTests(),
      args: [...NO_BACKGROUND_NETWORKING, process.env.LIFETANK_TEST_FLAG ?? []].flat(),
    },
  },
});
