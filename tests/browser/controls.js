// What the tests of the app's controls share.

export const GLIDER = "pattern=glider&width=20&height=20";

export const width = async (app) => (await app.paintedBox()).width;
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The saved scene's settings, by name. */
export async function settings(app) {
  const lines = (await app.save("Scene")).matchAll(/^set (\w+) ?(.*)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

/** The tag of one case of a sweep. `npm test` takes the sample, and `npm run test:long` the rest. */
export const longUnless = (isSample) => (isSample ? "" : " @long");
