// The board alone, playing by itself. It is a dialog that fills the window, and the whole screen
// too where the browser allows that.

import { byId, element } from "./dom.js";
import { iconButton } from "./icons.js";
import { startPreset } from "./presets.js";
import { playButton } from "./transport.js";

/** @import { Player } from "../core/player.js" */

const DESIGN_MS = 45_000;
const FADE_MS = 1200;

/** @param {Player} player */
export function mountFullScreen(player) {
  const { canvas } = player;
  const home = /** @type {HTMLElement} */ (canvas.parentElement);
  const exit = element("button", { type: "button", ariaLabel: "Leave full screen" });
  // A dialog itself may not take the screen.
  const view = element("div", {}, exit);
  const slideshow = element("input", { type: "checkbox", onchange: awaitNextDesign });
  const slideshowSwitch = element("label", { className: "switch" }, slideshow, "New designs");
  const controls = element("div", { className: "full-screen-controls" });
  const dialog = element("dialog", { className: "full-screen", ariaLabel: "Full screen" }, view);
  view.style.setProperty("--fade", `${FADE_MS}ms`);
  document.body.append(dialog);
  let wasPlaying = false;
  let timer = 0;

  function enter() {
    wasPlaying = player.isPlaying;
    canvas.inert = true;
    view.prepend(canvas);
    if (!controls.isConnected)
      player.mount(() => controls.append(playButton(player), slideshowSwitch));
    view.append(controls);
    slideshowSwitch.hidden = !player.spec.has_slideshow;
    slideshow.checked = player.spec.has_slideshow && !player.status.board.is_own;
    dialog.showModal();
    view.requestFullscreen?.().catch(() => {});
    player.sendQuietly({ view: "fit" });
    player.setPlaying(true);
    awaitNextDesign();
  }

  function leave() {
    awaitNextDesign();
    if (document.fullscreenElement === view) document.exitFullscreen();
    canvas.inert = false;
    home.prepend(canvas);
    player.setPlaying(wasPlaying);
  }

  /** Starts the wait anew, if there is to be a next design. */
  function awaitNextDesign() {
    clearTimeout(timer);
    timer = 0;
    view.classList.remove("fading");
    if (!dialog.open || !slideshow.checked || !player.isPlaying) return;
    timer = setTimeout(() => {
      view.classList.add("fading");
      timer = setTimeout(startNextDesign, FADE_MS);
    }, DESIGN_MS);
  }

  function startNextDesign() {
    const { presets } = player.spec;
    startPreset(player, presets[Math.floor(Math.random() * presets.length)].name);
    awaitNextDesign();
  }

  byId("tools").append(
    Object.assign(iconButton("full-screen", "Full screen", enter), {
      id: "full-screen",
      className: "bare",
    }),
  );
  exit.onclick = () => dialog.close();
  dialog.onclose = leave;
  dialog.onkeydown = (event) => {
    if (event.key.toUpperCase() === "P") player.setPlaying(!player.isPlaying);
  };
  view.onfullscreenchange = () => {
    if (!document.fullscreenElement) dialog.close();
    // The screen can be granted after the view was left.
    else if (!dialog.open) document.exitFullscreen();
  };
  player.on("change", () => {
    view.style.backgroundColor = player.look.background;
    if (Boolean(timer) !== player.isPlaying) awaitNextDesign();
  });
  player.on("problem", (message) => {
    if (!dialog.open) return;
    // The notice belongs on the page, where it can be read and dismissed.
    dialog.close();
    player.emit("problem", message);
  });
}
