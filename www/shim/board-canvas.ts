// Shows a universe on a canvas: it passes on commands, runs the frame loop and paints.
// Rust decides when to step, when to paint and whether another frame is needed.

import type { Universe } from "../../dist/lifetank.js";
import { nextTask } from "./next-task.js";
import { type Overlays, Painter } from "./painter.js";
import type { Command, Picture, Update, ViewState } from "./protocol.js";
import { paintBufferAt } from "./wasm.js";

/** A command, or a function that calls the library's own members, such as `set_speed`. */
export type Action = Command | ((universe: Universe) => void);

type OnUpdate = (state: Readonly<ViewState>, update: Update) => void;

export class BoardCanvas {
  readonly canvas: HTMLCanvasElement;
  universe: Universe;
  /** What Rust says to show. Reading a part for the first time has Rust keep it current. */
  readonly state: Readonly<ViewState>;
  #watched: Record<string, unknown> = {};
  #onUpdate: OnUpdate;
  #overlays: Overlays | undefined;
  #painter: Painter | undefined;
  #resizeObserver = new ResizeObserver(([entry]) => this.#resize(entry));
  #hasSize = false;
  #frameRequest = 0;
  #isWorking = false;
  #isDestroyed = false;

  constructor(
    canvas: HTMLCanvasElement,
    universe: Universe,
    onUpdate: OnUpdate,
    overlays?: Overlays,
  ) {
    this.canvas = canvas;
    this.universe = universe;
    this.#onUpdate = onUpdate;
    this.#overlays = overlays;
    this.state = new Proxy({} as ViewState, {
      get: (_, name: keyof ViewState) => this.#part(name),
    });
    universe.send({ player: { attach: { preferences: null, watched: [] } } });
    // Attaching is not news to anyone yet.
    universe.take_update();
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#resizeObserver.observe(canvas, {
      box: knowsDevicePixels ? "device-pixel-content-box" : "content-box",
    });
  }

  /** Runs the actions until one fails, reports what changed, and returns whether all succeeded. */
  dispatch(...actions: Action[]): boolean {
    if (this.#isDestroyed) return false;
    let error: string | undefined;
    try {
      for (const action of actions) {
        if (typeof action === "function") action(this.universe);
        else this.universe.send(action);
      }
    } catch (thrown) {
      error = (thrown as Error).message;
    }
    const update = this.universe.take_update();
    if (error) update.events.unshift({ error });
    this.#apply(update);
    return !error;
  }

  /** Shows another universe, paused. The caller still owns the previous one. */
  show(universe: Universe): void {
    if (this.state.progress) this.dispatch({ task: "cancel" });
    const attach = { preferences: this.state.preferences, watched: Object.keys(this.#watched) };
    this.universe = universe;
    this.dispatch({ player: { attach } }, ...this.#sizeCommands());
  }

  /** Stops for good, and frees the universe. */
  destroy(): void {
    this.#isDestroyed = true;
    this.#resizeObserver.disconnect();
    cancelAnimationFrame(this.#frameRequest);
    this.universe.free();
  }

  #part(name: keyof ViewState): unknown {
    if (!(name in this.#watched)) this.#watched[name] = JSON.parse(this.universe.watch(name));
    return this.#watched[name];
  }

  #apply(update: Update): void {
    for (const [name, json] of update.changes) this.#watched[name] = JSON.parse(json);
    if (update.picture) this.#paint(update.picture);
    if (update.needs_frame && this.#hasSize) this.#requestFrame();
    this.#onUpdate(this.state, update);
    if (this.state.progress && !this.#isWorking) this.#workOnTask();
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      this.#apply(this.universe.next_frame(now));
    });
  }

  #paint({ frame, buffer }: Picture): void {
    if (this.#painter?.look !== this.state.look) {
      const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
      this.#painter = new Painter(context, this.state.look, this.#overlays);
    }
    this.#painter.paint(frame, paintBufferAt(buffer, frame));
  }

  /** Gives a long task one time slice after another, with a turn for the page between them. */
  async #workOnTask(): Promise<void> {
    this.#isWorking = true;
    while (!this.#isDestroyed && this.state.progress) {
      this.dispatch({ task: "work" });
      if (this.state.progress) await nextTask();
    }
    this.#isWorking = false;
  }

  #sizeCommands(): Command[] {
    const { width: x, height: y } = this.canvas;
    return [{ view: { pixel_ratio: devicePixelRatio } }, { view: { resize: { x, y } } }];
  }

  #resize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const isHidden = contentRect.width === 0;
    if (isHidden) return;
    const [exact] = devicePixelContentBoxSize ?? [];
    this.canvas.width = devicePixels(contentRect.width, exact?.inlineSize);
    this.canvas.height = devicePixels(contentRect.height, exact?.blockSize);
    this.#hasSize = true;
    for (const command of this.#sizeCommands()) this.universe.send(command);
    // Resizing wipes the canvas, so waiting for the next frame would make it blink.
    this.#apply(this.universe.repaint());
  }
}

/** The measured size is exact, except under device emulation, where it ignores the pixel ratio. */
function devicePixels(cssPixels: number, measured = 0): number {
  const expected = Math.round(cssPixels * devicePixelRatio);
  return Math.max(1, Math.abs(measured - expected) <= 1 ? measured : expected);
}
