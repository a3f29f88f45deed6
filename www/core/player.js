// Runs a universe on a canvas. Controls act through it and listen to it.

import { cellsAt } from "./engine.js";
import { Painter } from "./painter.js";
import { Tasks } from "./tasks.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Command, Frame, Look, Progress, Query, TaskCommand } from "./protocol.js" */
/**
 * @typedef {object} Events
 * @property {undefined} world another universe is shown, or this one has other rules
 * @property {undefined} states the same world has other states, as its rule has changed
 * @property {undefined} look cells have other colours or shapes, or there is a new world or new states
 * @property {undefined} change settings, history or the play state may differ
 * @property {Frame} frame the board was painted, or held still so as not to flash
 * @property {undefined} progress after a change or a frame, but a few times a second at most
 * @property {Progress | null} job how far the job is; null when it is over
 * @property {string} problem an action failed, and why
 * @property {string} news something worth a passing notice
 * @property {{ message: string, buttons: HTMLElement[] }} offer news that the user may act on
 * @property {string} learn a link or an attribute asks for the learning tools, one of them, or none
 * @property {{ goal: string | null }} solved a goal was met, or with none, a generation was foretold
 * @property {string} announce something a screen reader should say
 */

/** A longer gap between frames means that the computer slept or the tab was hidden. */
const LONGEST_GAP_MS = 1000;

const PROGRESS_MS = 200;

export class Player {
  isPlaying = false;
  /** Whether a drag paints. Otherwise it pans. */
  isDrawing = true;
  /** Whether the page around the board is dark. */
  isDark = false;
  #events = new EventTarget();
  /** @type {EventTarget | undefined} the listeners that are being mounted */
  #newcomers;
  /** @type {{ look: Look, painter: Painter } | undefined} made when first needed after a change */
  #colors;
  #context;
  #resizes = new ResizeObserver(([entry]) => this.#resize(entry));
  #isResting = false;
  /** Stands for the names of the states in `spec`. */
  #states = 0;
  #reportedLook = "";
  #isSolved = false;
  #needsPaint = true;
  #frameRequest = 0;
  #progressTimer = 0;
  /** @type {Tasks} */
  #tasks = new Tasks({
    slice: (universe) =>
      this.#attempt(() => {
        if (universe.send({ task: "work" }) !== "nothing") this.touch(() => {});
      }),
    onProgress: (progress) => this.emit("job", progress),
    onEnd: (shortfall) => {
      this.emit("job", null);
      this.act(() => {});
      if (shortfall) this.emit("news", shortfall);
    },
  });
  /** Until it has been measured, the canvas has no size worth painting. */
  #hasSize = false;
  /** @type {number | undefined} */
  #lastTick;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Universe} universe
   */
  constructor(canvas, universe) {
    this.canvas = canvas;
    this.universe = universe;
    this.spec = this.#askSpec();
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#resizes.observe(canvas, knowsDevicePixels ? { box: "device-pixel-content-box" } : {});
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   */
  on(type, listener) {
    for (const target of [this.#events, this.#newcomers]) {
      target?.addEventListener(type, (event) =>
        listener(/** @type {CustomEvent} */ (event).detail),
      );
    }
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {Events[Type]} [detail]
   */
  emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /**
   * @template {Query} Q
   * @param {Q} query
   */
  ask(query) {
    return this.universe.ask(query);
  }

  get look() {
    return this.#presentColors().look;
  }

  get status() {
    return this.ask("status");
  }

  /**
   * Sends commands whose effect controls may need to show, and says whether they worked.
   * @param {Command[]} commands
   */
  send(...commands) {
    return this.act((universe) => {
      for (const command of commands) universe.send(command);
    });
  }

  /**
   * Sends a command that only changes the picture.
   * @param {Command} command
   */
  sendQuietly(command) {
    this.touch((universe) => universe.send(command));
  }

  /**
   * Does something that only changes the picture, and says whether it worked.
   * @param {(universe: Universe) => void} action
   */
  touch(action) {
    this.#needsPaint = true;
    this.#requestFrame();
    return this.#attempt(action);
  }

  /**
   * Does something that controls may need to show, and says whether it worked.
   * @param {(universe: Universe) => void} action
   */
  act(action) {
    const worked = this.touch(action);
    this.#reportChange();
    // A large board is made in slices.
    if (!this.#tasks.universe && this.ask("progress")) this.#tasks.workOn(this.universe);
    return worked;
  }

  /** @param {Universe} universe shown paused, in place of the present one */
  show(universe) {
    this.cancelJob();
    this.universe = universe;
    this.spec = this.#askSpec();
    this.#colors = undefined;
    this.#tellSize();
    this.emit("world");
    this.setPlaying(false);
  }

  /** @param {() => void} build mounts controls, which then hear at once how things stand */
  mount(build) {
    const [outer, newcomers] = [this.#newcomers, new EventTarget()];
    this.#newcomers = newcomers;
    build();
    this.#newcomers = outer;
    for (const type of ["world", "look", "change", "progress"])
      newcomers.dispatchEvent(new Event(type));
  }

  /** @param {boolean} isDark */
  setDark(isDark) {
    if (isDark === this.isDark) return;
    this.act(() => {
      this.isDark = isDark;
    });
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.act((universe) => {
      universe.send({ task: "interrupt" });
      this.isPlaying = isPlaying;
      this.#lastTick = undefined;
    });
  }

  /** @param {boolean} isResting out of sight, when even a playing board neither steps nor paints */
  setResting(isResting) {
    this.#isResting = isResting;
    this.#lastTick = undefined;
    this.#requestFrame();
  }

  /** @param {boolean} isDrawing */
  setDrawing(isDrawing) {
    this.isDrawing = isDrawing;
    this.send({ tool: "hide_cursor" });
  }

  /** Whether a drag or a key marks cells. Predict needs that even where nobody may draw. */
  get hasPen() {
    return this.isDrawing || this.status.is_predicting;
  }

  step() {
    if (this.#tasks.universe || !this.status.steps_at_once)
      return this.run({ step: { is_forward: true } });
    this.isPlaying = false;
    return this.act((universe) => universe.step());
  }

  /** As a change from the seed's control, so that a large board is filled in slices. */
  randomize() {
    this.act((universe) => {
      universe.send({ edit: { use_control: "seed" } });
      universe.randomize();
      universe.send({ edit: "finish" });
    });
  }

  /**
   * Suits a board that has just been made to the canvas. One that is to wait is shown grown.
   * @param {boolean} willPlay
   */
  unveil(willPlay = this.isPlaying) {
    const room = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.send({ edit: { fit_new_board: { room, is_grown: !willPlay } } });
  }

  /** It pauses too, or else nothing could be drawn on the empty board. */
  clear() {
    this.isPlaying = false;
    this.act((universe) => universe.clear());
  }

  stepBack() {
    return this.run({ step: { is_forward: false } });
  }

  /**
   * Pauses, and works on a task until it ends, fails or is cancelled. Says whether it ended.
   * @param {TaskCommand} task
   * @param {Universe} universe the one to work in, if not the one that is shown
   */
  async run(task, universe = this.universe) {
    if (universe !== this.#tasks.universe) this.cancelJob();
    if (!this.touch(() => universe.send({ task }))) return false;
    this.isPlaying = false;
    this.#reportChange();
    return this.#tasks.workOn(universe);
  }

  reportWarnings() {
    const warnings = this.universe.warnings();
    if (warnings.length > 0) this.emit("news", warnings.join("\n"));
  }

  /** Stops for good, and frees the universe. */
  destroy() {
    this.#tasks.abandon();
    this.#isResting = true;
    this.#events = new EventTarget();
    this.#resizes.disconnect();
    clearTimeout(this.#progressTimer);
    this.universe.free();
  }

  cancelJob() {
    this.#tasks.cancel();
  }

  /** @param {number} factor */
  zoom(factor) {
    const anchor = { x: this.canvas.width / 2, y: this.canvas.height / 2 };
    this.sendQuietly({ view: { zoom: { anchor, factor } } });
  }

  /** @param {(universe: Universe) => void} action */
  #attempt(action) {
    try {
      action(this.universe);
      return true;
    } catch (error) {
      this.emit("problem", /** @type {Error} */ (error).message);
      return false;
    }
  }

  #presentColors() {
    if (this.#colors) return this.#colors;
    const look = this.ask({ look: { is_dark: this.isDark } });
    this.#colors = { look, painter: new Painter(this.#context, look) };
    return this.#colors;
  }

  #tellSize() {
    this.universe.send({ view: { pixel_ratio: devicePixelRatio } });
    this.universe.send({ view: { resize: { x: this.canvas.width, y: this.canvas.height } } });
  }

  #askSpec() {
    const { states, is_solved } = this.status;
    [this.#states, this.#isSolved, this.#reportedLook] = [states, is_solved, ""];
    return this.ask("spec");
  }

  /** A world takes other rules by an edit, by Undo, and on the way through time. */
  #isRewritten() {
    const { rules_hash, states } = this.status;
    return rules_hash !== (this.spec.rules_text?.hash ?? null) || states !== this.#states;
  }

  #reportChange() {
    this.#colors = undefined;
    if (this.#isRewritten()) {
      this.spec = this.#askSpec();
      this.emit(this.spec.rules_text ? "world" : "states");
    }
    const look = JSON.stringify(this.look);
    if (look !== this.#reportedLook) this.emit("look");
    this.#reportedLook = look;
    this.emit("change");
    this.#reportProgress();
  }

  /** @returns {void} */
  #reportProgress() {
    if (this.#isRewritten()) return this.#reportChange();
    clearTimeout(this.#progressTimer);
    this.#progressTimer = 0;
    this.emit("progress");
    const wasSolved = this.#isSolved;
    this.#isSolved = this.status.is_solved;
    if (this.#isSolved && !wasSolved) this.emit("solved", { goal: this.ask("goal")?.goal ?? null });
  }

  #requestFrame() {
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      if (this.#isResting) return;
      if (this.isPlaying) this.#tick(now);
      if (this.#needsPaint && this.#hasSize && !this.#isResting)
        this.#paint(this.isPlaying ? now : undefined);
      if (this.isPlaying) this.#requestFrame();
    });
  }

  /** @param {number} now */
  #tick(now) {
    const gap = now - (this.#lastTick ?? now);
    this.#lastTick = now;
    if (this.#tasks.universe) return;
    const before = this.universe.generation();
    const play = gap > LONGEST_GAP_MS ? 0 : gap;
    const worked = this.#attempt((universe) => {
      const change = universe.send({ play });
      this.#needsPaint ||= change !== "nothing";
      // A pattern's script has set another speed.
      if (change === "settings_only") this.#reportChange();
    });
    const hasStepped = this.universe.generation() !== before;
    this.#needsPaint ||= hasStepped;
    if (!worked || (hasStepped && this.status.calls_for_pause)) this.setPlaying(false);
  }

  /** @param {number} [playingAt] the time, if the board is running and so must not flash */
  #paint(playingAt) {
    if (this.#isRewritten()) this.#reportChange();
    const { universe } = this;
    const frame = universe.ask("frame");
    const isHurried = this.isPlaying && frame.is_fast;
    const pointer = playingAt === undefined ? universe.cells() : universe.calm_cells(playingAt);
    this.#needsPaint = pointer === 0;
    if (pointer !== 0)
      this.#presentColors().painter.paint(frame, cellsAt(pointer, frame), isHurried);
    universe.send({ learn: "detect_cycle" });
    if (this.status.is_tracing_cycle) this.touch(() => {});
    this.emit("frame", frame);
    this.#progressTimer ||= setTimeout(() => this.#reportProgress(), PROGRESS_MS);
  }

  /** @param {ResizeObserverEntry} entry */
  #resize({ contentRect, devicePixelContentBoxSize }) {
    // The page is still hidden, or the board is.
    if (contentRect.width === 0) return;
    const [exact] = devicePixelContentBoxSize ?? [];
    /** @type {(length: number, measured?: number) => number} */
    const pixels = (length, measured = 0) => {
      // Under device emulation the measured size ignores the pixel ratio.
      const expected = Math.round(length * devicePixelRatio);
      return Math.max(1, Math.abs(measured - expected) <= 1 ? measured : expected);
    };
    this.canvas.width = pixels(contentRect.width, exact?.inlineSize);
    this.canvas.height = pixels(contentRect.height, exact?.blockSize);
    this.#hasSize = true;
    this.#tellSize();
    this.#paint();
  }
}
