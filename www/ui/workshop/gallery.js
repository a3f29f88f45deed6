// The Workshop's examples: a dialog of cards, whose pictures are made by running them.

import { Universe } from "../../core/engine.js";
import { nextTask } from "../../core/job.js";
import { pngOf } from "../../core/pictures.js";
import { closeDialogs } from "../dialogs.js";
import { byId, element } from "../dom.js";
import { startPreset } from "../presets.js";

/** @import { Preset } from "../../core/protocol.js" */
/** @import { Player } from "../../core/player.js" */

const PICTURE_SIDE = 600;

/** @param {Player} player */
export function mountGallery(player) {
  async function build() {
    const { name: world, presets } = player.spec;
    const cards = presets.map((preset) => ({ preset, picture: element("canvas") }));
    byId("example-cards").append(...cards.map(({ preset, picture }) => card(preset, picture)));
    for (const { preset, picture } of cards) await paint(picture, world, preset);
  }

  /**
   * @param {Preset} preset
   * @param {HTMLElement} picture
   */
  function card({ name, help }, picture) {
    function onclick() {
      closeDialogs();
      player.setPlaying(false);
      startPreset(player, name);
    }
    const words = [element("b", {}, name), " ", element("small", {}, help)];
    return element("li", {}, element("button", { type: "button", onclick }, picture, ...words));
  }

  byId("examples").addEventListener("opening", build, { once: true });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} world
 * @param {Preset} preset
 */
async function paint(canvas, world, { name, picture_step }) {
  const universe = Universe.from_link(
    `${new URLSearchParams({ world, preset: name, seed: "1", grid: "false" })}`,
  );
  do {
    await nextTask();
    universe.send({ step: picture_step - Number(universe.generation()) });
  } while (universe.generation() < picture_step);
  const look = universe.ask({ look: { is_dark: false } });
  const image = await createImageBitmap(await pngOf(universe, look, PICTURE_SIDE));
  universe.free();
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.style.background = look.background;
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(image);
}
