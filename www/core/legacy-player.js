// The player as the panels that are not yet components know it. Each member names what replaces it.

import { clear, randomize, stepBack, stepForward } from "./actions.js";
import { Player } from "./player.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Command, Frame, Progress, TaskCommand, Update } from "./protocol.js" */
/**
 * @typedef {object} Events
 * @property {undefined} world
 * @property {undefined} states
 * @property {undefined} look
 * @property {undefined} change
 * @property {Frame} frame
 * @property {undefined} progress
 */

export class LegacyPlayer extends Player {
  #events = new EventTarget();
  /** @type {EventTarget | undefined} */
  #newcomers;
  /** @type {Universe | undefined} */
  #shown = this.universe;
  #progressTimer = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Universe} universe
   */
  constructor(canvas, universe) {
    super(canvas, universe);
    this.onLegacyUpdate = (/** @type {Update} */ update) => this.#report(update);
  }

  /** @param {Update} update */
  #report({ changes, events, picture }) {
    const isNew = this.#shown !== this.universe;
    this.#shown = this.universe;
    if (changes.spec) this.emit(isNew || changes.spec.rules_text ? "world" : "states");
    if (changes.spec || changes.look) this.emit("look");
    if (events.includes("acted")) this.emit("change");
    if (picture) this.emit("frame", picture.frame);
    if (events.includes("acted") || changes.revision || changes.goal !== undefined)
      this.#progress();
    else if (picture) this.#progressTimer ||= setTimeout(() => this.#progress(), 250);
  }

  #progress() {
    clearTimeout(this.#progressTimer);
    this.#progressTimer = 0;
    this.emit("progress");
  }

  destroy() {
    clearTimeout(this.#progressTimer);
    this.board.destroy();
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   */
  on(type, listener) {
    for (const target of [this.#events, this.#newcomers])
      target?.addEventListener(type, (event) =>
        listener(/** @type {CustomEvent} */ (event).detail),
      );
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {Events[Type]} [detail]
   */
  emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {() => void} build */
  mount(build) {
    const [outer, newcomers] = [this.#newcomers, new EventTarget()];
    this.#newcomers = newcomers;
    build();
    this.#newcomers = outer;
    for (const type of ["world", "look", "change", "progress"])
      newcomers.dispatchEvent(new Event(type));
  }

  /** `view.spec` */
  get spec() {
    return this.view.spec;
  }

  /** `view.look` */
  get look() {
    return this.view.look;
  }

  /** `view.status` */
  get status() {
    return this.view.status;
  }

  /** `view.player.is_playing` */
  get isPlaying() {
    return this.view.player.is_playing;
  }

  /** `view.player.has_pen` */
  get hasPen() {
    return this.view.player.has_pen;
  }

  /** `view.preferences.is_drawing` */
  get isDrawing() {
    return this.view.preferences.is_drawing;
  }

  /** `view.preferences.is_dark` */
  get isDark() {
    return this.view.preferences.is_dark;
  }

  /** @param {boolean} isPlaying `{ player: "play" }`, `"pause"` or `"toggle_play"` */
  setPlaying(isPlaying) {
    this.dispatch({ player: isPlaying ? "play" : "pause" });
  }

  /** @param {boolean} set_drawing `{ player: { set_drawing } }` */
  setDrawing(set_drawing) {
    this.dispatch({ player: { set_drawing } });
  }

  /** @param {(universe: Universe) => void} action `dispatch` */
  act(action) {
    // Setting the theme to what it is makes Rust count this as an action.
    return this.dispatch(action, { player: { set_dark: this.isDark } });
  }

  step = () => stepForward(this);
  stepBack = () => stepBack(this);
  randomize = () => randomize(this);
  clear = () => clear(this);
}
