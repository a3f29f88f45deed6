// <life-tank>: attributes in, a compact player inside, events out.

import wasm from "lifetank:wasm";
import { catalogue, startEngine } from "../core/engine.js";
import { bytesOf } from "../ui/files.js";
import { OPTIONS, SOURCES, settingAttributes } from "./attributes.js";
import { CompactPlayer } from "./compact.js";
import { hideFromMathJax, textInside } from "./element-text.js";
import { CANCELLED, Loader } from "./loading.js";

const SETTINGS = settingAttributes(catalogue);

export class LifeTank extends HTMLElement {
  /** Where the full app is, if anywhere. */
  static appAddress = "";

  #ready = Promise.resolve();
  #isLoading = false;
  #shadow = this.attachShadow({ mode: "open" });
  #changes = new MutationObserver((records) => this.#follow(records));
  /** @type {CompactPlayer | undefined} */
  #compact;
  /** @type {Loader | undefined} */
  #loader;
  /** Counts the loads, so that a slow one cannot replace a later one. */
  #loads = 0;

  /** Settles once the board is loaded, or could not be. Each load makes a new one. */
  get ready() {
    this.#catchUp();
    return this.#ready;
  }

  get universe() {
    return this.#compact?.player?.universe;
  }

  play() {
    this.#whenReady((player) => player.setPlaying(true));
  }

  pause() {
    this.#whenReady((player) => player.setPlaying(false));
  }

  /** @param {number | bigint} generations */
  step(generations = 1) {
    this.#whenReady((player) => {
      // Outside `dispatch`, so that a bad argument throws for the caller.
      player.universe.step(generations);
      player.dispatch();
    });
  }

  connectedCallback() {
    if (this.#compact) return;
    this.#compact = new CompactPlayer(this.#shadow, LifeTank.appAddress);
    this.#loader = new Loader(this.#shadow);
    this.#compact.onGeneration = (detail) =>
      this.dispatchEvent(new CustomEvent("generation", { detail }));
    this.#compact.onSolved = (detail) =>
      this.dispatchEvent(new CustomEvent("solved", { detail, bubbles: true }));
    this.#compact.onProblem = (message) =>
      this.dispatchEvent(new ErrorEvent("error", { message, error: new Error(message) }));
    this.#changes.observe(this, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.#load();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps its run.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#loads++;
      this.#isLoading = false;
      this.#changes.disconnect();
      this.#loader?.cancel();
      this.#compact?.destroy();
      this.#compact = undefined;
    });
  }

  /** @param {(player: import("../core/legacy-player.js").LegacyPlayer) => void} action */
  #whenReady(action) {
    this.#catchUp();
    const later = () => this.#whenReady(action);
    if (this.#isLoading) this.#ready.then(later, later);
    else if (this.#compact?.player) action(this.#compact.player);
  }

  /** A script may set an attribute and go straight on, before the observer has spoken. */
  #catchUp() {
    this.#follow(this.#changes.takeRecords());
  }

  #load() {
    hideFromMathJax(this);
    const load = ++this.#loads;
    this.#isLoading = true;
    const loading = /** @type {Loader} */ (this.#loader).load((signal) => this.#origin(signal));
    const shown = loading.then((universe) => {
      if (load !== this.#loads) return universe?.free();
      this.#isLoading = false;
      if (!universe) throw new Error(CANCELLED);
      this.#compact?.show(universe, this.#options());
    });
    this.#ready = shown.catch((error) => {
      if (load !== this.#loads) return;
      this.#isLoading = false;
      if (error.message !== CANCELLED || !this.#compact?.player) this.#compact?.fail(error.message);
      throw error;
    });
    // The element shows the error, so a page that does not wait for it has missed nothing.
    this.#ready.catch(() => {});
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<import("../core/protocol.js").Origin>}
   */
  async #origin(signal) {
    await Promise.all([startEngine(wasm), whenParsed()]);
    const [link, others] = [new URLSearchParams(), new URLSearchParams()];
    for (const { name, value } of this.attributes) {
      (SOURCES.includes(name) || SETTINGS.includes(name) ? link : others).set(name, value);
    }
    // On an element, these two are in pixels.
    for (const name of ["width", "height"]) others.delete(name);
    const source = this.getAttribute("src");
    const text = source || link.has("pattern") ? "" : textInside(this);
    if (text.trim()) link.set("pattern", text);
    const file = source ? await fetchBytes(source, signal) : null;
    return { element: { link: `${link}`, others: `${others}`, file } };
  }

  #options() {
    return new URLSearchParams([...this.attributes].map(({ name, value }) => [name, value]));
  }

  /** @param {MutationRecord[]} records */
  #follow(records) {
    const isShown = this.#compact?.player && !this.#isLoading;
    const settings = this.#compact?.player?.spec.settings ?? [];
    for (const { attributeName: name, target } of records) {
      if (name && target !== this) continue;
      const slider = settings.find((it) => it.name === name && it.kind.type === "range");
      if (name && OPTIONS.includes(name)) {
        this.#compact?.configure(this.#options());
      } else if (!name || name === "src" || SOURCES.includes(name)) {
        return this.#load();
      } else if (SETTINGS.includes(name) || slider) {
        const value = this.getAttribute(name);
        const isLive = slider ? slider.effect === "step" : catalogue.live_settings.includes(name);
        const isPosed = this.#compact?.player?.status.is_attempting_goal;
        if (!isShown || !isLive || isPosed || value === null) return this.#load();
        this.#compact?.setFromAuthor(name, value);
      }
    }
  }
}

/** While the page is being parsed, a pattern inside the element may be only half there. */
function whenParsed() {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function fetchBytes(address, signal) {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response?.ok) {
    const cause = response
      ? `the server answered ${response.status}`
      : "this page may not fetch it; put the pattern inside the element";
    throw new Error(`Could not load ${address}: ${cause}.`);
  }
  return bytesOf(await response.blob());
}
