// The manual's elements and iframes, pasted into a page as they are.

import { examples } from "../support/docs.js";
import { expect, test } from "./app.js";

const PLACEHOLDER_HOST = "https://example.org/lifetank/";
/** What the guide says that a page with the element must allow. */
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const embeds = examples("html", "{=html}").filter(({ code }) => /<(life-tank|iframe)/.test(code));

for (const { place, code } of embeds) {
  test(`the example at ${place} shows its boards`, async ({ blank: _, page, baseURL }) => {
    const script = code.includes("embed.js") ? "" : '<script src="embed.js"></script>';
    const body = `<!doctype html>${script}${code.replaceAll(PLACEHOLDER_HOST, baseURL)}`;
    const needsMore = /<iframe|<script>|style=| edit\b/.test(code);
    const headers = needsMore ? {} : { "Content-Security-Policy": POLICY };
    const isElsewhere = ({ href }) => !href.startsWith(baseURL);
    await page.route(isElsewhere, (route) => route.abort());
    await page.route("**/*.rle", (route) => route.fulfill({ body: "bo$2bo$3o!" }));
    await page.route("**/example.html", (route) =>
      route.fulfill({ body, headers, contentType: "text/html; charset=utf-8" }),
    );
    await page.goto("/example.html");

    const frames = await page.locator("iframe").all();
    const tanks = await page.locator("life-tank").all();
    const roots = [...frames.map((frame) => frame.contentFrame()), ...tanks];
    expect(roots).toHaveLength(code.match(/<(life-tank|iframe)/g).length);
    for (const root of roots) {
      await expect(root.getByRole("application")).toBeVisible();
      await expect(root.getByRole("alert")).toHaveCount(0);
    }
  });
}
