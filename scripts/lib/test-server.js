// Playwright's global set-up. Any free port will do, so several checkouts can test at once.

import { serveDist } from "./server.js";

export default async function startTestServer() {
  const { url, close } = await serveDist(0);
  // Workers start later and inherit this; playwright.config.js makes it their `baseURL`.
  process.env.LIFETANK_TEST_URL = url;
  return close;
}
