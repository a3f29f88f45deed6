// The compact player, in a shadow root. The element, iframes and the Share preview all use it.

import styles from "lifetank:embed-styles";
import { device } from "../core/device.js";
import { connectKeyboard } from "../core/keyboard.js";
import { LegacyPlayer as Player } from "../core/legacy-player.js";
import { ignoreClicksOnNewcomers } from "../ui/clicks.js";
import { asSentence } from "../ui/common/text.js";
import { element } from "../ui/dom.js";
import { mountControls } from "./controls.js";
import { keepKeys } from "./manners.js";
import { themeProbe } from "./theme.js";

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
  /** @type {(detail: { goal: string | null }) => void} */
  onSolved = () => {};
  /** Whether it is a preview, in which an exercise can still be made and unmade. */
  isForAuthor = false;
  #root = element("div", { className: "tank" });
  #appAddress;
  /**
   * The author's scene.
   * @type {Universe | undefined}
   */
  #start;
  /** @type {ReturnType<typeof mountControls> | undefined} */
  #parts;
  #tool = "";
  #isInView = false;
  #views = new IntersectionObserver((entries) => {
    this.#isInView = entries[entries.length - 1].isIntersecting;
    this.player?.dispatch({ player: { set_visible: this.#isInView } });
    // A probe that was not displayed has missed any change.
    this.#followTheme();
  });
  #theme = themeProbe(() => this.#followTheme());
  /** Ends what the controls have set up outside the player. */
  #controls = new AbortController();

  /**
   * @param {ShadowRoot} shadow
   * @param {string} appAddress where the full app is, or nothing
   */
  constructor(shadow, appAddress) {
    this.#appAddress = appAddress;
    if (sheet.cssRules.length === 0) sheet.replaceSync(styles);
    shadow.adoptedStyleSheets = [sheet];
    shadow.replaceChildren(this.#theme.root, this.#root);
    this.#views.observe(shadow.host);
    keepKeys(this.#root);
    ignoreClicksOnNewcomers(this.#root);
  }

  /**
   * @param {Universe} universe which the player now owns
   * @param {URLSearchParams} options
   */
  show(universe, options) {
    const start = copyOrFree(universe);
    this.#empty();
    this.#start = start;
    const canvas = element("canvas", { tabIndex: 0 });
    const player = new Player(canvas, universe);
    this.player = player;
    universe.send({ view: "keep_sides" });
    this.#followTheme();
    connectKeyboard(player);
    const host = {
      reset: () => this.#reset(),
      isExercise: () => !this.isForAuthor && Boolean(this.#start?.ask("status").is_predicting),
      appAddress: this.#appAddress,
      signal: this.#controls.signal,
    };
    player.mount(() => {
      this.#parts = mountControls(this.#root, player, host);
    });

    let reported = universe.generation();
    const report = () => {
      if (player.universe.generation() === reported) return;
      reported = player.universe.generation();
      this.onGeneration({ generation: reported, population: player.universe.population() });
    };
    player.on("frame", report);
    player.on("change", report);
    player.onSolved = (detail) => this.onSolved(detail);
    player.notices.message.subscribe((message) => message?.isError && this.onProblem(message.text));
    player.dispatch({ player: { set_visible: this.#isInView } });
    this.configure(options);
    player.showWarnings();
  }

  /** @param {URLSearchParams} options */
  configure(options) {
    const { player } = this;
    if (!player) return;

    if (!player.dispatch({ player: { configure: { options: `${options}`, device: device() } } }))
      return;
    if (!player.view.reader_controls) return;
    const { controls, may_draw, may_edit_rules, learn } = player.view.reader_controls;
    this.#root.dataset.controls = controls;
    this.#root.classList.toggle("posed", player.status.is_attempting_goal);
    this.#root.classList.toggle("may-draw", may_draw);
    this.#root.classList.toggle("may-edit", may_edit_rules);
    if (may_edit_rules) this.#parts?.offerRules();
    if (may_draw || may_edit_rules || controls !== "transport") this.#parts?.fillToolbar();
    player.canvas.ariaLabel = options.get("alt") || "Board";
    const tool = learn ?? "";
    if (tool !== this.#tool) player.emit("learn", tool);
    this.#tool = tool;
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
    this.#followTheme();
    this.#root.append(element("p", { className: "failure", role: "alert" }, asSentence(message)));
    this.onProblem(message);
  }

  destroy() {
    this.#empty();
    this.#views.disconnect();
  }

  #reset() {
    this.player?.setPlaying(false);
    this.player?.act((universe) => this.#start && universe.open(this.#start.derive("copy")));
  }

  #followTheme() {
    const isDark = this.#theme.isDark();
    this.#root.dataset.theme = isDark ? "dark" : "light";
    if (isDark !== this.player?.isDark) this.player?.dispatch({ player: { set_dark: isDark } });
  }

  #empty() {
    this.#controls.abort();
    this.#controls = new AbortController();
    this.player?.destroy();
    this.#start?.free();
    this.player = undefined;
    this.#start = undefined;
    this.#tool = "";
    // Chromium keeps a shadow root's radio buttons, and so their whole player, while they have a name.
    for (const input of this.#root.querySelectorAll("input")) input.name = "";
    this.#root.replaceChildren();
  }
}

/** @param {Universe} universe which is freed if there is no memory for a copy */
function copyOrFree(universe) {
  try {
    return universe.derive("copy");
  } catch (error) {
    universe.free();
    throw error;
  }
}
