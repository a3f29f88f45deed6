// The screens that a user can bring up: each world, with each bar, panel, dialog and notice open.
// A journey goes through several of them on one loaded page, and calls `look` at each.

import { draw, expect } from "./app.js";
import { runTwoSettings } from "./experiments.js";
import { add, CHART, openExport, RESULTS } from "./reports.js";

export const WINDOWS = [
  [1280, 720],
  [1024, 768],
  [768, 1024],
  [667, 375],
  [568, 320],
  [375, 667],
  [320, 568],
];
/** An embed also comes in the heights of the element and of the documented frames. */
export const FRAMES = [...WINDOWS, [720, 416], [720, 480], [390, 450], [343, 416], [288, 480]];

/** A board of each world. Those that can end do so within a few steps. */
const WORLDS = {
  Life: "world=life&seed=1",
  Outbreak: "world=outbreak&seed=1&width=48&height=30&bite=1&rehab_radius=0&speed=1000",
  Epidemic: "world=epidemic&seed=1&transmission=0&speed=1000",
  Mandala: "world=mandala&seed=1",
  Workshop: "world=workshop&seed=1",
};
const ENDS = ["Outbreak", "Epidemic"];
const NUMBERS = `rules=${encodeURIComponent(`world Flock
state field tan
state sheep white
state wolf black
cells have grass from 0 to 30, water
sheep, wolf have energy
colour field by grass from 0 tan to 30 green
colour wolf by energy from 0 black to 20 red
sheep turns left`)}`;
const TOAD = "pattern=toad&width=12&height=12&learn=true";
const GOAL = `goal=${encodeURIComponent("alive = 4 and drawn <= 12 at step 0")}`;

/** Presses a button wherever the present layout keeps it, be that out of sight. */
function press(app, name) {
  // This button appears only once there is a selection.
  if (name === "Select all") return app.board.press("Control+A");
  const button = app.root.getByRole("button", { name, exact: true, includeHidden: true });
  return button.first().evaluate((it) => it.click());
}

async function unfoldAll(app) {
  await app.root.locator("details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
}

function closeDialogs(app) {
  return app.root.locator("dialog[open]").evaluateAll((all) => all.map((it) => it.close()));
}

async function raiseProblem(app) {
  const file = { name: "odd.rle", mimeType: "text/plain", buffer: Buffer.from("x = 3, y = 3\n?") };
  await app.page.locator("#file-picker").setInputFiles(file);
  await expect(app.alert).toBeVisible();
}

async function reachEnding(app) {
  await press(app, "Play");
  await expect(app.root.locator(".ending")).toBeVisible();
  if (await app.named("button", "Pause").count()) await press(app, "Pause");
}

/** Each bar by itself, and then all of them at once. */
async function bars(app, look, world) {
  const openers = {
    "the learning tools": ["Learn", "Learn"],
    "the large chart": ["Enlarge the chart", "Shrink the chart"],
    "the notes' bar": ["Labels and captions", "Done"],
    ...(world === "Life" && { "a selection": ["Select all", "Select"] }),
  };
  await look("first screen");
  const teaser = app.root.locator(".teaser:not([hidden])");
  if (await teaser.count()) {
    await teaser.evaluate((it) => it.click());
    await look("story");
  }
  await unfoldAll(app);
  await raiseProblem(app);
  await look("a problem, and every group unfolded");
  for (const [bar, [open, close]] of Object.entries(openers)) {
    await press(app, open);
    await look(bar);
    if (open === "Labels and captions") {
      await press(app, "Add a caption");
      await look("a caption's form");
      await app.root.locator(".notes-bar").getByRole("button", { name: close }).click();
    } else await press(app, close);
  }
  if (ENDS.includes(world)) {
    await reachEnding(app);
    await look("ending");
  }
  for (const [open] of Object.values(openers)) await press(app, open);
  await raiseProblem(app);
  await look("every bar at once");
}

/** Every dialog that a button says it opens, on the page or in the menu. */
async function dialogs(app, look) {
  const seen = new Set();
  async function visit(opener) {
    await opener.evaluate((it) => it.click());
    const dialog = app.root.locator("dialog:modal").last();
    const title = await dialog.locator("h2").first().textContent();
    if (!seen.has(title)) {
      seen.add(title);
      await unfoldAll(app);
      await look(title);
      await raiseProblem(app);
      await look(`${title}, with a problem`);
    }
    await closeDialogs(app);
  }
  for (const opener of await app.root.locator("[aria-haspopup=dialog]").elementHandles())
    await visit(opener);
  const inMenu = app.root.locator("dialog [aria-haspopup=dialog]:not(#panel *)");
  await press(app, "Menu");
  for (const opener of await inMenu.all()) {
    await visit(opener);
    await press(app, "Menu");
  }
  await closeDialogs(app);
  expect(seen).toContain("My boards");
}

async function boardFigures(app, look) {
  for (const choice of ["Figure", "Strip"]) {
    await press(app, "Save");
    await app.root.getByRole("button", { name: new RegExp(`^${choice} `) }).click();
    await app.named("button", "Save SVG").waitFor();
    await look(choice);
    if (choice === "Figure") await closeDialogs(app);
  }
  await app.type("Generations, past or future", "0, 1,500");
  await app.root.getByText("could be one generation").waitFor();
  await look("a list that is unclear");
}

async function fullScreen(app, look) {
  // A window that has the whole screen cannot be resized.
  await app.page.evaluate(() => delete Element.prototype.requestFullscreen);
  await press(app, "Labels and captions");
  await press(app, "Add a caption");
  await app
    .named("textbox", "Text")
    .fill("A caption that is long enough to need two lines on a phone.");
  await app.click("Done", "Full screen");
  await expect(app.root.locator(".ending")).toBeVisible();
  await look("an ending and a caption");
}

async function pinnedRun(app, look) {
  await app.click("Menu");
  await press(app, "Pin this run");
  await look("nothing differs");
  await reachEnding(app);
  await look("two endings");
  await app.click("Randomize");
  await press(app, "Enlarge the chart");
  await look("another seed, and the large chart");
  await press(app, "Both runs");
  await look("Both runs");
}

async function teachersDialogs(app, look) {
  for (const choice of ["Hand out", "Mark hand-ins", "Keep a copy to edit"]) {
    await app.click("Lessons", "For teachers: A dozen Life puzzles");
    if (choice === "Hand out") await look("For teachers");
    await app.click(choice);
    await expect(app.root.locator("dialog:modal h2").last()).not.toContainText("For teachers");
    await look(choice);
    await closeDialogs(app);
  }
}

async function checkersQuestions(app, look) {
  for (const [start, output, answer] of [
    ["000\n010\n000", "XXX\nXXX\nXXX", '"X" is alive'],
    ["(2, 0), (3, 0), (4, 0)", "(3, 0), (3, 1), (3, 5)", "Use this size"],
  ]) {
    await app.named("textbox", "Starting board").fill(start);
    await app.named("textbox", "What your program printed").fill(output);
    await app.click("Check");
    await app.named("button", answer).waitFor();
    await look(answer);
  }
}

async function rulesPanel(app, look) {
  const text = app.named("textbox", "Rules");
  await text.waitFor();
  await look("the Rules panel");
  for (const adder of await app.root.locator(".add-buttons > button").all()) {
    const name = await adder.textContent();
    await adder.click();
    await look(`the form for ${name}`);
    await app.click("Cancel");
  }
  await text.fill(`${await text.inputValue()}\nnonsense`);
  await text.blur();
  await expect(app.root.locator(".problems button").first()).toBeVisible();
  await look("a mistake in the rules");
}

async function learningTools(app, look) {
  await app.click("Identify");
  await expect(app.root.locator(".mark-keys button").first()).toBeVisible();
  await look("Identify");
  await app.named("checkbox", "Explain").check();
  await look("Explain");
  await app.click("Check my program");
  await look("Check my program");
  await app.click("Download a test file…");
  await look("the languages of a test file");
  await app.click("Close");
  await app.named("checkbox", "Predict").check();
  await look("Predict");
  await app.click("Check my answer");
  await look("a checked answer");
}

async function goal(app, look) {
  await look("a goal");
  await app.click("Try");
  await expect(app.root.locator(".goal-bar")).toHaveAttribute("data-outcome", "false");
  await look("a missed goal");
}

async function lesson(app, look, pages) {
  const list = app.root.locator(".lesson-reader nav select");
  for (const index of pages) {
    await list.selectOption({ index });
    await app.root.locator(".lesson-board canvas").first().waitFor();
    await look(`page ${index + 1}`);
  }
  await app.root
    .locator(".lesson-reader > header")
    .getByRole("button", { name: "Hand in" })
    .click();
  await look("Hand in");
}

async function report(app, look) {
  await add(app, RESULTS, "The table's caption.");
  await look("added to a report");
  await closeDialogs(app);
  await openExport(app, CHART);
  await app.click("Add to report", "Open the report");
  await app.named("link", "Open its run in a new tab").last().waitFor();
  await look("a report");
  await app.named("button", "Remove").first().click();
  await look("a removed item");
  await app.click("New report");
  await app.page.getByText("Nothing here yet").waitFor();
  await look("an empty report");
}

const entries = Object.entries(WORLDS);

/** Each has a name, the link that it starts from, and the steps that it takes. */
export const JOURNEYS = [
  {
    name: "the welcome",
    link: "",
    isSample: true,
    async go(app, look) {
      await look("first screen");
      await app.open("x = 3, y = 1, rule = LifeHistory\n3A!");
      await app.named("radio", "Erase").waitFor();
      await look("brushes");
      await press(app, "Select all");
      await look("a selection");
      await app.click("Patterns", "Stamp Glider");
      await look("a stamp");
    },
  },
  ...entries.map(([world, link]) => ({
    name: `the bars of ${world}`,
    link,
    isSample: world === "Outbreak",
    async go(app, look) {
      if (world === "Workshop") await app.click("Close the rules");
      await bars(app, look, world);
    },
  })),
  ...entries.map(([world, link]) => ({ name: `the dialogs of ${world}`, link, go: dialogs })),
  { name: "the board's figures", link: WORLDS.Outbreak, go: boardFigures },
  { name: "full screen", link: WORLDS.Epidemic, go: fullScreen },
  { name: "a report", link: WORLDS.Epidemic, go: report },
  { name: "a pinned run", link: WORLDS.Epidemic, go: pinnedRun },
  { name: "a teacher's dialogs", link: WORLDS.Life, go: teachersDialogs },
  { name: "the checker's questions", link: "learn=check&wrap=true", go: checkersQuestions },
  {
    name: "one's own board",
    link: WORLDS.Life,
    async go(app, look) {
      await draw(app);
      await app.page.setViewportSize({ width: 375, height: 667 });
      await app.click("Menu");
      await look("a phone's Menu");
      await app.click("My boards");
      await app.named("button", "Duplicate").waitFor();
      await look("My boards");
      await app.click("Delete");
      await look("a question in My boards");
    },
  },
  {
    name: "an experiment with every field",
    link: WORLDS.Outbreak,
    async go(app, look) {
      await runTwoSettings(app);
      await app.click("Over time");
      await look("an experiment's results");
    },
  },
  { name: "the Rules panel", link: WORLDS.Workshop, go: rulesPanel },
  {
    name: "the bars beside the Rules panel",
    link: WORLDS.Workshop,
    go: (app, look) => bars(app, look, "Workshop"),
  },
  {
    name: "the Workshop's examples",
    link: "world=workshop&preset=predators-and-prey",
    async go(app, look) {
      await app.click("Close the rules");
      // Only a screen without the side panel shows an example's note in a card.
      await app.page.setViewportSize({ width: 375, height: 667 });
      await app.root.locator(".teaser").click();
      await look("an example's card");
    },
  },
  ...["", "&embed=true&draw=true"].map((embed) => ({
    name: `the brushes of numbers${embed && " in a frame"}`,
    link: NUMBERS + embed,
    sizes: embed ? FRAMES : WINDOWS,
    async go(app, look) {
      if (!embed) await app.click("Close the rules");
      for (const brush of ["Grass", "Heading"]) {
        await app.named("radio", brush).click();
        await app.board.press("ArrowUp");
        await look(brush);
      }
    },
  })),
  {
    name: "measures and a histogram",
    link:
      NUMBERS +
      encodeURIComponent("\nmeasure food = total(grass)\nmeasure time = step\nhistogram water"),
    async go(app, look) {
      await app.click("Close the rules", "Step");
      await look("the panel");
      await app.click("Enlarge the chart");
      await app.unfold("Water as a table");
      await look("the large chart");
      await press(app, "Copy table of Water");
      await app.named("button", "Save CSV").waitFor();
      await look("a histogram's table");
    },
  },
  {
    name: "Outbreak in the Workshop",
    link: WORLDS.Outbreak,
    async go(app, look) {
      await press(app, "Open in the Workshop");
      await app.named("textbox", "Rules").waitFor();
      await look("its text");
      await app.click("Close the rules");
      await unfoldAll(app);
      await look("its board");
    },
  },
  { name: "the learning tools", link: TOAD, go: learningTools },
  {
    name: "a goal",
    link: `density=0&${GOAL}`,
    isSample: true,
    async go(app, look) {
      await goal(app, look);
      await app.click("Stop trying");
      await look("the author's bar");
    },
  },
  ...["", "&embed=true"].flatMap((embed) =>
    Object.entries({
      "ten-minutes": [0, 3],
      puzzles: [0, 9],
      missions: [0],
      "epidemic-lab": [0, 1],
    }).map(([name, pages]) => ({
      name: `the lesson ${name}${embed && " in a frame"}`,
      link: `lesson=${name}${embed}`,
      sizes: embed ? FRAMES : WINDOWS,
      go: (app, look) => lesson(app, look, pages),
    })),
  ),
  ...entries.map(([world, link]) => ({
    name: `an embed of ${world}`,
    link: `${link}&embed=true&controls=all`,
    sizes: FRAMES,
    async go(app, look) {
      const parts = ["Chart", "Settings", "Learn"];
      await look("first screen");
      for (const part of parts) {
        await press(app, part);
        await unfoldAll(app);
        await look(part);
        await press(app, part);
      }
      if (ENDS.includes(world)) {
        await reachEnding(app);
        await look("ending");
      }
      for (const part of parts) await press(app, part);
      await look("every bar at once");
    },
  })),
  ...Object.entries({
    "no controls": ["controls=none&draw=true", (_, look) => look("first screen")],
    "the default controls": ["world=outbreak", (_, look) => look("first screen")],
    "the learning tools": [`${TOAD}&draw=true`, learningTools],
    "the checker's questions": ["learn=check&wrap=true", checkersQuestions],
    "a goal": [`density=0&${GOAL}`, goal],
    "the Rules panel": [`${WORLDS.Workshop}&edit=true`, rulesPanel],
    "the Rules panel and all controls": [
      `${WORLDS.Workshop}&edit=true&controls=all`,
      async (app, look) => {
        for (const part of ["Chart", "Settings", "Learn", "Close the rules"]) {
          await press(app, part);
          await look(part);
        }
      },
    ],
  }).map(([name, [link, go]]) => ({
    name: `an embed with ${name}`,
    link: `${link}&embed=true`,
    sizes: FRAMES,
    isSample: go === goal,
    go,
  })),
];
