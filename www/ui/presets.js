// The current world's ready-made runs, as pictures: in the panel, and in a dialog that says more.

import { fitNewBoard } from "../core/actions.js";
import { Universe } from "../core/engine.js";
import { canvasPainter, miniatureOf } from "../core/miniature.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, element, setText } from "./dom.js";

/** @import { Preset, Spec } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

const PICTURE_SIDE = 384;

/**
 * @param {Player} player
 * @param {string} name
 */
export function startPreset(player, name) {
  const start_preset = { name, seed: Universe.fresh_seed() };
  if (player.dispatch({ edit: { start_preset } })) fitNewBoard(player, player.isPlaying);
}

/**
 * The toolbar's way to what a world can start from, for when the panel is hidden.
 * @param {Player} player
 */
export function mountStartsButton(player) {
  const button = byId("starts");
  button.onclick = () => openDialog(player.spec.has_patterns ? "library" : "examples");
  player.on("world", () => {
    button.title = titleOfStarts(player.spec);
    setText(/** @type {Node} */ (button.lastChild), button.title);
  });
}

/** @param {Player} player */
export function mountPresets(player) {
  const [, list, note] = byId("presets").children;
  const [showInPanel, showInDialog] = [list, byId("example-cards")].map((it) =>
    gallery(it, player),
  );
  player.on("look", () => {
    // A written world has too many for the panel.
    byId("presets").hidden = player.spec.presets.length === 0 || Boolean(player.spec.rules_text);
    if (!byId("presets").hidden) showInPanel();
  });
  player.on("change", () => {
    const begun = player.view.preset;
    setText(note, player.spec.presets.find(({ name }) => name === begun)?.help ?? "");
  });
  byId("examples").addEventListener("opening", () => {
    setText(byId("examples-title"), titleOfStarts(player.spec));
    showInDialog();
  });
}

/** @param {Spec} spec */
function titleOfStarts({ has_patterns, rules_text }) {
  if (has_patterns) return "Patterns";
  return rules_text ? "Examples" : "Presets";
}

/**
 * A function that fills the list with the present world's cards. Their pictures are made once
 * it is seen.
 * @param {Element} list
 * @param {Player} player
 */
function gallery(list, player) {
  let listed = "";
  /** @type {IntersectionObserver | undefined} */
  let views;
  return () => {
    const { isDark, spec } = player;
    if (listed === `${spec.name} ${isDark}`) return;
    listed = `${spec.name} ${isDark}`;
    const cards = spec.presets.map((preset) => ({ preset, canvas: element("canvas") }));
    list.replaceChildren(...cards.map(({ preset, canvas }) => card(player, preset, canvas)));
    views?.disconnect();
    views = new IntersectionObserver(async (entries, observer) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      for (const { preset, canvas } of cards) {
        if (!canvas.isConnected) return;
        const link = new URLSearchParams({ world: spec.name, preset: preset.name });
        const picture = await miniatureOf(`${link}`, preset.picture_step, PICTURE_SIDE);
        canvasPainter(canvas, picture, isDark)();
        picture.free();
      }
    });
    views.observe(list);
  };
}

/**
 * @param {Player} player
 * @param {Preset} preset
 * @param {HTMLElement} picture
 */
function card(player, { name, help }, picture) {
  function onclick() {
    closeDialogs();
    // Other rules are read before they are run.
    if (player.spec.rules_text) player.setPlaying(false);
    startPreset(player, name);
  }
  const words = [element("b", {}, name), " ", element("small", {}, help)];
  const button = element("button", { type: "button", title: help, onclick }, picture, ...words);
  return element("li", {}, button);
}
