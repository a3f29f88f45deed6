// Playwright's global set-up: turns off what Chromium would build for every test's window.

import { chromium } from "@playwright/test";
import { chromiumForTests } from "./chromium.js";

const FLAG = "--disable-features=";

/** The address bar's pop-ups and a spare renderer cost about as much as loading the app. */
const UNUSED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];

export default async function chooseFlags() {
  // Chromium reads only the last such flag, so ours must repeat Playwright's own.
  const server = await chromium.launchServer({
    executablePath: chromiumForTests(),
    host: "127.0.0.1",
  });
  const theirs = server.process().spawnargs.find((flag) => flag.startsWith(FLAG));
  await server.close();
  // Workers start later and inherit this; playwright.config.js passes it on.
  process.env.LIFETANK_TEST_FLAG = `${theirs ? `${theirs},` : FLAG}${UNUSED}`;
}
