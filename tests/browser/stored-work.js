// Reads My boards from the browser's database without changing it, and opens each board in Node.

import init, { Opening, Universe } from "../../scripts/node-entry.js";

await init();

/** Runs in the page. Newest first, as My boards lists them. */
async function readBoards() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await result(indexedDB.open("lifetank"));
  const transaction = database.transaction(["boards", "states"]);
  const boards = await result(transaction.objectStore("boards").getAll());
  for (const board of boards) {
    const bytes = await result(transaction.objectStore("states").get(board.state));
    board.text = new TextDecoder().decode(bytes);
  }
  database.close();
  boards.sort((a, b) => b.savedAt - a.savedAt);
  return boards.map(({ world, text }) => ({ world, text }));
}

const momentsByText = new Map();

/** Each of My boards, with the cells and the Workshop text of every generation that it can go to. */
export async function storedBoards(page) {
  return (await page.evaluate(readBoards)).map(({ world, text }) => {
    if (!momentsByText.has(text)) momentsByText.set(text, momentsOf(text));
    return { world, moments: momentsByText.get(text) };
  });
}

export function momentInScene(scene) {
  return momentOf(Universe.load(new TextEncoder().encode(scene)));
}

function momentsOf(text) {
  const opening = new Opening({ storage: new TextEncoder().encode(text) });
  let universe;
  while (!universe) universe = opening.work();
  opening.free();
  const { first, latest } = partOf(universe, "timeline");
  const moments = [momentOf(universe)];
  // Going back past forgotten edits drops the later ones, so the latest come first.
  for (let generation = Number(latest); generation >= Number(first); generation--)
    if (goTo(universe, generation)) moments.push(momentOf(universe));
  universe.free();
  return moments;
}

const partOf = (universe, name) => JSON.parse(universe.watch(name));

function goTo(universe, generation) {
  try {
    universe.send({ task: { go_to: `${generation}` } });
    while (universe.ask("progress")) universe.send({ task: "work" });
    return Number(universe.generation()) === generation;
  } catch {
    return false;
  }
}

function momentOf(universe) {
  const cells = new Set();
  const [width, height] = [universe.width(), universe.height()];
  for (let y = 0; y < Math.min(height, 20); y++)
    for (let x = 0; x < Math.min(width, 20); x++)
      if (universe.get_cell(x, y) === 1) cells.add(`${x},${y}`);
  const text = partOf(universe, "unapplied_text") ?? universe.ask("spec").rules_text?.text ?? "";
  return { generation: Number(universe.generation()), cells, text };
}
