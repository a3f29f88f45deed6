import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { inDist } from "../../scripts/lib/paths.js";
import { expect, test } from "./app.js";

/** What 1.6 Mbit/s brings in well under a second, even without compression. */
const FIRST_BYTES = 120_000;

test.use({ viewport: { width: 375, height: 667 } });

test("the page shows its name and the download's progress while it arrives", async ({
  blank: app,
  page,
}) => {
  const file = readFileSync(inDist("index.html"));
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const visit = page.goto(`http://127.0.0.1:${server.address().port}`, { waitUntil: "commit" });
  const [, response] = await once(server, "request");
  const bar = page.getByRole("progressbar", { name: "Downloading" });
  const share = () =>
    bar.evaluate(
      (bar) => [...bar.children].reduce((sum, it) => sum + it.offsetWidth, 0) / bar.offsetWidth,
    );
  try {
    response.writeHead(200, { "content-type": "text/html" }).write(file.subarray(0, FIRST_BYTES));
    await visit;
    await expect(bar).toBeVisible();
    await expect(page.getByText("Lifetank", { exact: true })).toBeInViewport({ ratio: 1 });
    const name = await page.getByText("Lifetank", { exact: true }).boundingBox();
    const frame = await page.locator(".loading-board").boundingBox();
    expect(name.width).toBeGreaterThan(50);
    expect(name.y + name.height).toBeLessThan(frame.y);
    expect(frame.width).toBeGreaterThan(300);
    expect(await share()).toBeLessThan(0.15);

    const half = Math.floor(file.length / 2);
    response.write(file.subarray(FIRST_BYTES, half));
    await expect.poll(share).toBeGreaterThan(0.35);
    expect(await share()).toBeLessThan(0.7);

    response.end(file.subarray(half));
    await expect(app.generation).toHaveText("0");
    await expect(bar).toHaveCount(0);
  } finally {
    server.close().closeAllConnections();
  }
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts the page does not seem to be loading", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("noscript > p")).toBeVisible();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  });
});
