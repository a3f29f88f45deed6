// The compact player, in a shadow root. The element, iframes and the Share preview all use it.

import styles from "lifetank:embed-styles";
import { connectKeyboard } from "../core/keyboard.js";
import { Player } from "../core/player.js";
import { connectPointer } from "../core/pointer.js";
import { element } from "../ui/dom.js";
import { sentence } from "../ui/notices.js";
import { mayDrawWith, wantedTool, wantsAutoplay } from "../ui/options.js";
import { mountControls } from "./controls.js";

/** @import { Universe } from "../../dist/lifetank.js" */

/** A policy against inline styles allows this kind of sheet. */
const sheet = new CSSStyleSheet();

export class CompactPlayer {
  /** @type {Player | undefined} */
  player;
  /** @type {(detail: { generation: bigint, population: bigint }) => void} */
  onGeneration = () => {};
  /** @type {(message: string) => void} */
  onProblem = () => {};
  #root = element("div", { className: "tank" });
  #appAddress;
  /**
   * The author's scene.
   * @type {Universe | undefined}
   */
  #start;
  #autoplays = false;
  #tool = "";
  #isInView = false;
  #views = new IntersectionObserver((entries) => {
    this.#isInView = entries[entries.length - 1].isIntersecting;
    this.player?.setResting(!this.#isInView);
  });
  #system = matchMedia("(prefers-color-scheme: dark)");

  /**
   * @param {ShadowRoot} shadow
   * @param {string} appAddress where the full app is, or nothing
   */
  constructor(shadow, appAddress) {
    this.#appAddress = appAddress;
    if (sheet.cssRules.length === 0) sheet.replaceSync(styles);
    shadow.adoptedStyleSheets = [sheet];
    shadow.replaceChildren(this.#root);
    this.#views.observe(shadow.host);
    this.#system.onchange = () => this.#followTheme();
  }

  /**
   * @param {Universe} universe which the player now owns
   * @param {URLSearchParams} options
   */
  show(universe, options) {
    this.#empty();
    this.#start = universe.derive("copy");
    const canvas = element("canvas", { tabIndex: 0 });
    const player = new Player(canvas, universe);
    this.player = player;
    player.isDrawing = mayDrawWith(options);
    this.#followTheme();
    // Until the reader turns to the board, the wheel and swipes belong to the page.
    connectPointer(player, () => canvas.matches(":focus"));
    connectKeyboard(player);
    const host = { reset: () => this.#reset(), appAddress: this.#appAddress };
    player.mount(() => mountControls(this.#root, player, host));

    let reported = universe.generation();
    const report = () => {
      if (player.universe.generation() === reported) return;
      reported = player.universe.generation();
      this.onGeneration({ generation: reported, population: player.universe.population() });
    };
    player.on("frame", report);
    player.on("change", report);
    player.on("problem", (message) => this.onProblem(message));
    player.setResting(!this.#isInView);
    this.configure(options);
    player.reportWarnings();
  }

  /** @param {URLSearchParams} options */
  configure(options) {
    const { player } = this;
    if (!player) return;

    const controls = options.get("controls");
    this.#root.dataset.controls =
      controls === "none" || controls === "all" ? controls : "transport";
    const mayDraw = mayDrawWith(options);
    this.#root.classList.toggle("may-draw", mayDraw);
    player.canvas.ariaLabel = options.get("alt") || "Board";
    if (mayDraw !== player.isDrawing) player.setDrawing(mayDraw);
    const tool = wantedTool(options);
    if (tool !== this.#tool) player.emit("learn", tool);
    this.#tool = tool;
    const autoplays = wantsAutoplay(options);
    if (autoplays !== this.#autoplays) player.setPlaying(autoplays);
    this.#autoplays = autoplays;
  }

  /**
   * Changes a setting in the run, and in the scene that Reset goes back to.
   * @param {string} name
   * @param {string} text
   */
  setFromAuthor(name, text) {
    this.player?.act((universe) => {
      for (const board of [universe, this.#start])
        board?.send({ edit: { set_text: [name, text] } });
    });
  }

  /** @param {string} message */
  fail(message) {
    this.#empty();
    this.#root.append(element("p", { className: "failure", role: "alert" }, sentence(message)));
    this.onProblem(message);
  }

  destroy() {
    this.#empty();
    this.#views.disconnect();
    this.#system.onchange = null;
  }

  #reset() {
    this.player?.setPlaying(false);
    this.player?.act((universe) => this.#start && universe.open(this.#start.derive("copy")));
  }

  /** The host page may set `color-scheme` on the element; otherwise the system decides. */
  #followTheme() {
    const scheme = getComputedStyle(this.#root).colorScheme;
    this.player?.setDark(
      scheme.includes("dark") && (this.#system.matches || !scheme.includes("light")),
    );
  }

  #empty() {
    this.player?.destroy();
    this.#start?.free();
    this.player = undefined;
    this.#start = undefined;
    this.#autoplays = false;
    this.#tool = "";
    // Chromium keeps a shadow root's radio buttons, and so their whole player, while they have a name.
    for (const input of this.#root.querySelectorAll("input")) input.name = "";
    this.#root.replaceChildren();
  }
}
