// The board alone, playing by itself. It is a dialog that fills the window, and the whole screen
// too where the browser allows that.

import { keyName } from "../core/keyboard.js";
import { byId, checkbox, element } from "./dom.js";
import { iconButton } from "./icons.js";
import { startPreset } from "./presets/presets.js";
import { playButton } from "./transport.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

const DESIGN_MS = 45_000;
const FADE_MS = 1200;

/**
 * @param {Player} player
 * @returns {(hasSlideshow: boolean) => void} enters it
 */
export function mountFullScreen(player) {
  const { canvas } = player;
  const labels = byId("labels");
  const home = /** @type {HTMLElement} */ (canvas.parentElement);
  const [ending, caption] = [
    /** @type {Element} */ (document.querySelector(".stage > .ending")),
    byId("caption"),
  ];
  const notices = /** @type {HTMLElement} */ (home.querySelector(".notices"));
  const exit = iconButton("close", "Leave full screen", () => dialog.close(), "leave");
  // A dialog itself may not take the screen.
  const view = element("div", {}, exit);
  const { input: slideshow, root: slideshowSwitch } = checkbox("New designs", awaitNextDesign);
  const { input: whole, root: wholeSwitch } = checkbox("Whole board", frameBoard);
  const controls = element("div", { className: "full-screen-controls" });
  const dialog = element("dialog", { className: "full-screen", ariaLabel: "Full screen" }, view);
  view.style.setProperty("--fade", `${FADE_MS}ms`);
  document.body.append(dialog);
  let wasPlaying = false;
  let timer = 0;

  function enter(hasSlideshow = player.spec.has_slideshow) {
    const { board, is_soup, is_infinite } = player.status;
    wasPlaying = player.isPlaying;
    canvas.inert = true;
    view.prepend(canvas, labels);
    if (!controls.isConnected)
      player.mount(() => controls.append(playButton(player), wholeSwitch, slideshowSwitch));
    notices.prepend(ending);
    view.append(notices, caption, controls);
    slideshowSwitch.hidden = !hasSlideshow;
    slideshow.checked = hasSlideshow && !board.is_own;
    // These two have a background that fills the screen in any case.
    wholeSwitch.hidden = is_infinite || player.look.is_boundless;
    whole.checked = wholeSwitch.hidden || !is_soup;
    dialog.showModal();
    view.requestFullscreen?.().catch(() => {});
    frameBoard();
    player.setPlaying(true);
    awaitNextDesign();
  }

  function leave() {
    awaitNextDesign();
    if (document.fullscreenElement === view) document.exitFullscreen();
    canvas.inert = false;
    home.prepend(canvas, labels);
    home.append(notices);
    home.after(ending, caption);
    if (!whole.checked) player.dispatch({ view: "fit" });
    player.setPlaying(wasPlaying);
  }

  function frameBoard() {
    player.dispatch({ view: whole.checked ? "fit" : "cover" });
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
    const preset = presets[Math.floor(Math.random() * presets.length)];
    if (preset) startPreset(player, preset.name);
    else player.randomize();
    awaitNextDesign();
  }

  const opener = iconButton("full-screen", "Full screen", () => enter(), "bare");
  byId("tools").append(Object.assign(opener, { id: "full-screen" }));
  // The canvas is inert, so a click on the board comes here.
  view.addEventListener("click", ({ target }) => target === view && dialog.close());
  dialog.onclose = leave;
  dialog.onkeydown = (event) => {
    if (keyName(event) === "P") player.setPlaying(!player.isPlaying);
  };
  view.onfullscreenchange = () => {
    if (!document.fullscreenElement) dialog.close();
    // The screen can be granted after the view was left.
    else if (!dialog.open) document.exitFullscreen();
  };
  player.on("change", () => {
    if (!dialog.open) return;
    view.style.backgroundColor = player.look.background;
    if (Boolean(timer) !== player.isPlaying) awaitNextDesign();
  });
  // An error belongs on the page, where it can be read and dismissed.
  player.notices.message.subscribe((message) => message?.isError && dialog.close());
  return enter;
}
