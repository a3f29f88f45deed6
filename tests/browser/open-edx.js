// Open edX's own SCORM player, in the workbench of its XBlock SDK, on a loopback port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { programIn, run } from "../../scripts/lib/programs.js";
import { cachedEnvironment } from "../../scripts/lib/python.js";
import { expect } from "./app.js";
import { freePort } from "./webdriver.js";

const PACKAGES = [
  "xblock-sdk",
  "openedx-scorm-xblock",
  "openedx-django-pyfs",
  "lazy",
  "six",
  "setuptools<80",
];

const SETTINGS = `from workbench.settings import *
ALLOWED_HOSTS = ["127.0.0.1"]
ROOT_URLCONF = "course_urls"
MEDIA_ROOT, MEDIA_URL = "media", "/media/"
XBLOCK_SETTINGS = {"ScormXBlock": {"PROXY_ASSETS_LMS": False}}
`;

/** The workbench has no gradebook, so each grade that the block publishes goes to a file. */
const URLS = `from types import SimpleNamespace
from openedxscorm import ScormXBlock
from workbench.runtime import WorkbenchRuntime
from workbench.urls import urlpatterns

def publish(runtime, block, event, data):
    if event == "grade":
        with open("grades.txt", "a") as grades:
            print(data["value"], file=grades)

WorkbenchRuntime.publish = publish
# The workbench would set a location that has no id.
ScormXBlock.location = property(lambda _: SimpleNamespace(block_id="lesson"), lambda *_: None)
ScormXBlock.workbench_scenarios = staticmethod(lambda: [("Lesson", "<scorm/>")])
`;

const STUDIO_FIELDS = {
  display_name: "Lesson",
  width: "",
  height: "450",
  has_score: "1",
  weight: "100",
  enable_navigation_menu: "0",
  navigation_menu_width: "",
  enable_fullscreen_button: "0",
  popup_on_launch: "0",
};

/** Calls `journey` with a course that has one SCORM unit. All of its files go in `folder`. */
export async function withOpenEdx(folder, journey) {
  const python = programIn(cachedEnvironment("open-edx", PACKAGES), "python");
  mkdirSync(join(folder, "var"), { recursive: true });
  const files = { "course_settings.py": SETTINGS, "course_urls.py": URLS, "grades.txt": "" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const django = (...words) => ["-m", "django", ...words, "--settings=course_settings"];
  run(python, django("migrate", "--run-syncdb", "--verbosity=0"), { cwd: folder });

  const address = `127.0.0.1:${await freePort()}`;
  const unit = `http://${address}/scenario/scorm.0/`;
  // With one thread, requests cannot collide in SQLite.
  const serve = django("runserver", address, "--noreload", "--nothreading");
  const server = spawn(python, serve, { cwd: folder, stdio: "ignore" });
  const stopped = once(server, "exit");

  /** As a teacher does in Studio. */
  async function upload(page, zip) {
    await page.goto(unit);
    const block = await page.locator("[data-usage]").getAttribute("data-usage");
    const { value: token } = (await page.context().cookies(unit)).find(
      ({ name }) => name === "csrftoken",
    );
    const file = { name: "lesson.zip", mimeType: "application/zip", buffer: zip };
    const response = await page.request.post(`http://${address}/handler/${block}/studio_submit/`, {
      multipart: { ...STUDIO_FIELDS, file },
      headers: { "X-CSRFToken": token },
    });
    expect(await response.json()).toEqual({ result: "success", errors: [] });
  }
  const grades = () =>
    readFileSync(join(folder, "grades.txt"), "utf8").match(/\S+/g)?.map(Number) ?? [];

  try {
    await expect(async () => expect((await fetch(unit)).status).toBe(200)).toPass();
    await journey({ unit, upload, grades });
  } finally {
    server.kill();
    await stopped;
  }
}
