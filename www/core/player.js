// Runs a universe on a canvas. Controls act through it and listen to it.

import { cellsAt, specOf } from "./engine.js";
import { nextTask } from "./job.js";
import { Painter } from "./painter.js";

/** @import { Look, Universe } from "../../dist/lifetank.js" */
/** @import { Job } from "./job.js" */
/**
 * @typedef {object} Events
 * @property {undefined} world another universe is shown
 * @property {undefined} change settings, history or the play state may differ
 * @property {undefined} frame the board was painted, or held still so as not to flash
 * @property {undefined} progress after a change or a frame, but a few times a second at most
 * @property {{ label: string, share: number } | null} job how far the job is; null when it is over
 * @property {string} problem an action failed, and why
 * @property {string} news something worth a passing notice
 * @property {string} learn a link or an attribute asks for the learning tools, one of them, or none
 * @property {string} announce something a screen reader should say
 */

/** A longer gap between frames means that the computer slept or the tab was hidden. */
const LONGEST_GAP_MS = 1000;

const PROGRESS_MS = 200;

/** Above this many generations a second, nobody can make out the shapes of small cells. */
const HURRIED_SPEED = 60;

export class Player {
  /** @type {Look} */
  look;
  isPlaying = false;
  /** Whether a drag paints. Otherwise it pans. */
  isDrawing = true;
  /** Whether the page around the board is dark. */
  isDark = false;
  #events = new EventTarget();
  #painter;
  #context;
  #resizes = new ResizeObserver(([entry]) => this.#resize(entry));
  #isResting = false;
  #needsPaint = true;
  #frameRequest = 0;
  #progressTimer = 0;
  /** @type {Job | undefined} */
  #job;
  /** @type {bigint | undefined} where an unfinished step ends, and so the next one starts */
  #stepTarget;
  /** @type {number | undefined} */
  #lastTick;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Universe} universe
   */
  constructor(canvas, universe) {
    this.canvas = canvas;
    this.universe = universe;
    this.spec = specOf(universe);
    this.look = universe.look(false);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#painter = new Painter(this.#context, this.look);
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#resizes.observe(canvas, knowsDevicePixels ? { box: "device-pixel-content-box" } : {});
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   */
  on(type, listener) {
    this.#events.addEventListener(type, (event) =>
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
    // A job cannot go on from a board that has changed under it.
    this.cancelJob();
    const worked = this.touch(action);
    this.look = this.universe.look(this.isDark);
    this.#painter = new Painter(this.#context, this.look);
    this.emit("change");
    this.#reportProgress();
    return worked;
  }

  /** @param {Universe} universe shown paused, in place of the present one */
  show(universe) {
    this.universe = universe;
    this.spec = specOf(universe);
    universe.resize_screen(this.canvas.width, this.canvas.height);
    this.emit("world");
    this.setPlaying(false);
  }

  /** @param {boolean} isDark */
  setDark(isDark) {
    this.act(() => {
      this.isDark = isDark;
    });
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.act(() => {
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
    this.act((universe) => {
      this.isDrawing = isDrawing;
      universe.hide_cursor();
    });
  }

  /** Whether a drag or a key marks cells. Predict needs that even where nobody may draw. */
  get hasPen() {
    return this.isDrawing || this.universe.is_predicting();
  }

  /** @param {bigint} [direction] */
  step(direction = 1n) {
    const { universe } = this;
    const wanted = (this.#stepTarget ?? universe.generation()) + direction * universe.stride();
    // biome-ignore lint/complexity/useMathMinMax: Math.max takes no bigints
    const target = wanted < universe.first_generation() ? universe.first_generation() : wanted;
    const arrival = this.goTo(target);
    if (arrival && this.#job) this.#stepTarget = target;
    return arrival;
  }

  stepBack() {
    return this.step(-1n);
  }

  /** @param {bigint} target */
  goTo(target) {
    const { universe } = this;
    if (!this.touch(() => universe.seek(target))) return;
    const start = universe.generation();
    // Going in stages gives the progress something to show, and a cancelled job its results.
    const stage =
      target - start > universe.stride()
        ? 1n << BigInt(((target - start) / 32n).toString(2).length)
        : target;
    return this.run({
      label: `Going to generation ${target.toLocaleString("en")}`,
      advance: () => {
        const next = universe.generation() + stage;
        universe.advance_toward(next < target ? next : target);
        const left = target - universe.generation();
        return left > 0n ? Math.min(0.999, 1 - Number(left) / Number(target - start)) : 1;
      },
    });
  }

  /**
   * Pauses, and works on a job until it ends, fails or is cancelled. Says whether it ended.
   * @param {Job} job
   */
  async run(job) {
    this.setPlaying(false);
    this.#job = job;
    let share = 0;
    const advance = () => {
      const before = this.universe.generation();
      share = job.advance();
      if (this.universe.generation() !== before) this.touch(() => {});
    };
    while (this.#job === job && this.#attempt(advance) && share < 1) {
      this.emit("job", { label: job.label, share });
      await nextTask();
    }
    if (this.#job === job) this.act(() => {});
    return share >= 1;
  }

  reportWarnings() {
    const warnings = this.universe.warnings();
    if (warnings.length > 0) this.emit("news", warnings.join("\n"));
  }

  /** Stops for good, and frees the universe. */
  destroy() {
    this.#job = undefined;
    this.#isResting = true;
    this.#events = new EventTarget();
    this.#resizes.disconnect();
    clearTimeout(this.#progressTimer);
    this.universe.free();
  }

  cancelJob() {
    this.#job = undefined;
    this.#stepTarget = undefined;
    this.emit("job", null);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.touch((universe) => universe.zoom(this.canvas.width / 2, this.canvas.height / 2, factor));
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

  #reportProgress() {
    clearTimeout(this.#progressTimer);
    this.#progressTimer = 0;
    this.emit("progress");
  }

  #requestFrame() {
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      if (this.#isResting) return;
      if (this.isPlaying) this.#tick(now);
      if (this.#needsPaint && !this.#isResting) this.#paint(this.isPlaying ? now : undefined);
      if (this.isPlaying) this.#requestFrame();
    });
  }

  /** @param {number} now */
  #tick(now) {
    const gap = now - (this.#lastTick ?? now);
    this.#lastTick = now;
    const before = this.universe.generation();
    if (!this.#attempt((universe) => universe.tick(gap > LONGEST_GAP_MS ? 0 : gap))) {
      this.setPlaying(false);
    }
    this.#needsPaint ||= this.universe.generation() !== before;
  }

  /** @param {number} [playingAt] the time, if the board is running and so must not flash */
  #paint(playingAt) {
    const { universe } = this;
    const frame = universe.frame();
    const isHurried = this.isPlaying && Number(universe.get("speed")) > HURRIED_SPEED;
    const pointer = playingAt === undefined ? universe.cells() : universe.calm_cells(playingAt);
    this.#needsPaint = pointer === 0;
    if (pointer !== 0) this.#painter.paint(frame, cellsAt(pointer, frame), isHurried);
    this.emit("frame");
    this.#progressTimer ||= setTimeout(() => this.#reportProgress(), PROGRESS_MS);
  }

  /** @param {ResizeObserverEntry} entry */
  #resize({ contentRect, devicePixelContentBoxSize }) {
    const [exact] = devicePixelContentBoxSize ?? [];
    /** @type {(length: number, measured?: number) => number} */
    const pixels = (length, measured = 0) => {
      // Under device emulation the measured size ignores the pixel ratio.
      const expected = Math.round(length * devicePixelRatio);
      return Math.max(1, Math.abs(measured - expected) <= 1 ? measured : expected);
    };
    this.canvas.width = pixels(contentRect.width, exact?.inlineSize);
    this.canvas.height = pixels(contentRect.height, exact?.blockSize);
    this.universe.resize_screen(this.canvas.width, this.canvas.height);
    this.#paint();
  }
}
