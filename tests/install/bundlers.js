// The reference's examples, in a project that Vite or webpack builds and a browser runs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import sirv from "sirv";
import config from "../../playwright.config.js";
import { examples } from "../support/docs.js";

const TOOLS = ["vite@8", "webpack@5", "react@19", "react-dom@19", "@types/react@19"];

const firstExample = (language, page) =>
  examples(language).find(({ place }) => place.startsWith(`docs/reference/${page}`)).code;

const FILES = {
  "library.js": firstExample("js", "library.md"),
  "board.tsx": firstExample("tsx", "element.md"),
  "main.js": `import "./library.js";
    import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    import { Board } from "./board.tsx";
    createRoot(document.querySelector("main")).render(createElement(Board));`,
  "index.html": '<!doctype html><main></main><script type="module" src="main.js"></script>',
  "webpack.html": '<!doctype html><script src="webpacked/main.js"></script>',
};

async function serve(folder) {
  const server = createServer(sirv(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** Opens a page of `server`, and waits for what the library's example prints. */
async function visit(server, path, check = () => {}) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage();
    const printed = [];
    await page.exposeFunction("notePrinted", (text) => printed.push(text));
    await page.addInitScript("console.log = (value) => notePrinted(String(value))");
    page.on("pageerror", (error) => printed.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
    await expect.poll(() => printed, { timeout: 30_000 }).toContain("116");
    await check(page);
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}

async function expectNoPen(page) {
  await page.getByRole("button", { name: "Settings" }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Draw" }).isVisible(), false);
}

/** `run` runs a command in `project`, where the package is installed. */
export async function testBundlers(t, project, run, tsc) {
  for (const [file, text] of Object.entries(FILES)) writeFileSync(join(project, file), text);
  run("npm", "install", "--no-audit", "--no-fund", ...TOOLS);
  const { resolve } = createRequire(join(project, "package.json"));
  const load = (name) => import(pathToFileURL(resolve(name)).href);

  await t.test("TypeScript takes the element in JSX", () => {
    const flags = ["--strict", "--noEmit", "--module", "preserve", "--jsx", "react-jsx"];
    assert.equal(run(tsc, "board.tsx", ...flags), "");
  });

  await t.test("Vite builds the library and the element, in React", async () => {
    await (await load("vite")).build({ root: project, logLevel: "error" });
    await visit(await serve(join(project, "dist")), "", expectNoPen);
  });

  await t.test("Vite's development server runs them", async () => {
    const server = { host: "127.0.0.1", port: 0 };
    const vite = await (await load("vite")).createServer({
      root: project,
      logLevel: "error",
      server,
    });
    await vite.listen();
    await visit(vite.httpServer, "", expectNoPen).finally(() => vite.close());
  });

  await t.test("webpack builds the library", async () => {
    const { default: webpack } = await load("webpack");
    const output = { path: join(project, "webpacked") };
    const options = { mode: "production", context: project, entry: "./library.js", output };
    await new Promise((done, fail) => webpack(options, (error) => (error ? fail(error) : done())));
    await visit(await serve(project), "webpack.html");
  });
}
