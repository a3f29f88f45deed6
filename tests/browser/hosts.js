// Other people's sites: each is a loopback server with pages of its own, and dist/ under a sub-path.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { inDist } from "../../scripts/lib/paths.js";
import { App, test as base } from "./app.js";

export const SUB_PATH = "/course/week%201/lifetank/";
export const SCRIPT = `<script src="${SUB_PATH}embed.js"></script>`;

const DIST_FILES = ["index.html", "embed.js", "lifetank.js", "lifetank_bg.wasm"];
/** Like many hosts, these know no type for wasm. */
const TYPES = { ".css": "text/css", ".html": "text/html; charset=utf-8", ".js": "text/javascript" };

export function lesson(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Lesson</title>
    <link rel="icon" href="data:,"><main><h1>Lesson</h1>${body}</main></html>`;
}

async function startSite(files, headers) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const path = url.split("?")[0].replace(/\/$/, "/index.html");
    const built = DIST_FILES.find((name) => path === SUB_PATH + name);
    const body = built ? readFileSync(inDist(built)) : files[path.slice(1)];
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, app: url + SUB_PATH, requests, server };
}

export const test = base.extend({
  /** Starts a site from its files by name. A test that uses it fails on any uncaught error. */
  host: async ({ context }, use) => {
    const [sites, errors] = [[], []];
    context.on("weberror", (error) => errors.push(error.error().message));
    await use(async (files = {}, headers = {}) => {
      const site = await startSite(files, headers);
      sites.push(site);
      return site;
    });
    for (const { server } of sites) server.close().closeAllConnections();
    base.expect(errors).toEqual([]);
  },

  /** Opens a page that has embed.js and this markup. */
  openLesson: async ({ host, page }, use) => {
    await use(async (body, files = {}) => {
      const site = await host({ "index.html": lesson(SCRIPT + body), ...files });
      await page.goto(site.url);
      return site;
    });
  },
});

/** The text of one of the Share dialog's fields. */
export async function shared(app, label = "Link") {
  await app.click("Share");
  const text = await app.root.getByRole("textbox", { name: label }).inputValue();
  await app.click("Close");
  return text;
}

/** One of a page's elements. Its `run` calls a function with the element, in the page. */
export function tank(page, index = 0) {
  const element = page.locator("life-tank").nth(index);
  return Object.assign(new App(page, element), { run: (work) => element.evaluate(work) });
}
