// Someone who presses everything. LIFETANK_SOAK_MINUTES makes it a long run that watches memory.

import { expect, test } from "./app.js";

const MINUTES = Number(process.env.LIFETANK_SOAK_MINUTES ?? 0);
const ACTIONS_A_ROUND = 150;
const KEYS = [
  ..."pnbrcdlsftx+-",
  "Escape",
  "Enter",
  "Shift+ArrowDown",
  "ArrowLeft",
  "Control+z",
  "Control+y",
  "Control+a",
];

/** Runs in the page: uses one of the controls that a person could reach. */
function useControl([which, how]) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const controls = [...scope.querySelectorAll("button, summary, input, select, textarea")].filter(
    (control) => control.checkVisibility() && !control.readOnly && control.id !== "open",
  );
  const control = controls[Math.floor(which * controls.length)];
  const pick = (list) => list[Math.floor(how * list.length)];
  if (!control) return;
  if (control.matches("button, summary, [type=checkbox], [type=radio]")) return control.click();
  if (control.matches("select")) control.selectedIndex = how * control.length;
  else if (control.type === "range")
    control.value = +control.min + how * (control.max - control.min);
  else if (control.type === "color") control.value = pick(["#102030", "#ffcc00"]);
  else if (control.type === "number")
    control.value = pick(["", "-1", "1", "7", "64", "200", "1e12"]);
  else control.value = pick(["", "<b>", "B0/S", "B36/S23", "300", "010\n010\n010", "bo$2bo$3o!"]);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

test("random use logs no error, and memory levels off", async ({ app, page }) => {
  test.setTimeout(120_000 + 90_000 * MINUTES);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const made = await instantiate(...parts);
      globalThis.engineMemory = made.instance.exports.memory;
      return made;
    };
    // The page shows an engine's error as a notice, where a trap would pass for a refusal.
    new MutationObserver(() => {
      const text = document.querySelector("[role=alert]")?.textContent ?? "";
      if (/unreachable|recursive use|null pointer|undefined|not a function/i.test(text))
        console.error(text);
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(app.generation).toHaveText("0");
  const devtools = await page.context().newCDPSession(page);
  let seed = 1970;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const place = () => [40 + 880 * random(), 170 + 330 * random()];

  const rounds = [];
  const end = Date.now() + 60_000 * MINUTES;
  do {
    for (let action = 0; action < ACTIONS_A_ROUND; action++) {
      const kind = random();
      if (kind < 0.6) await page.evaluate(useControl, [random(), random()]);
      else if (kind < 0.75) await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
      else if (kind < 0.83) await page.keyboard.press("Escape");
      else if (kind < 0.95) await app.drag(place(), place());
      else await page.mouse.wheel(0, 800 * random() - 400);
    }
    await devtools.send("HeapProfiler.collectGarbage");
    rounds.push({
      engine: await page.evaluate(() => globalThis.engineMemory.buffer.byteLength >> 20),
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize >> 20,
      nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
    });
  } while (Date.now() < end);

  await expect(page.locator("#board")).toBeVisible();
  if (MINUTES === 0) return;
  console.table(rounds.filter((_, index) => index % Math.ceil(rounds.length / 20) === 0));
  const most = (part, name) => Math.max(...part.map((round) => round[name]));
  const [early, late] = [rounds.slice(0, rounds.length / 2), rounds.slice(rounds.length / 2)];
  for (const name of ["heap", "nodes"])
    expect(most(late, name)).toBeLessThan(1.5 * most(early, name));
});
