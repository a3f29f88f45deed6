// <life-tank>: attributes in, a compact player inside, events out.

import type { Universe } from "../../dist/lifetank.js";
import { catalogue } from "../core/engine.js";
import type { Player } from "../core/player.js";
import { OPTIONS, SOURCES } from "./attributes.js";
import { CompactPlayer } from "./compact-player.js";
import { originOf, SETTINGS } from "./element-origin.js";
import { hideFromMathJax } from "./element-text.js";

export class LifeTank extends HTMLElement {
  /** Where the full app is, if anywhere. */
  static appAddress = "";

  #ready = Promise.resolve();
  #shadow = this.attachShadow({ mode: "open" });
  #mutations = new MutationObserver((records) => this.#applyMutations(records));
  #compact: CompactPlayer | undefined;

  /** Settles once the board is loaded, or could not be. Each load makes a new promise. */
  get ready(): Promise<void> {
    this.#flushMutations();
    return this.#ready;
  }

  get universe(): Universe | undefined {
    return this.#compact?.player?.universe;
  }

  play(): void {
    this.#whenReady((player) => player.dispatch({ player: "play" }));
  }

  pause(): void {
    this.#whenReady((player) => player.dispatch({ player: "pause" }));
  }

  step(generations: number | bigint = 1): void {
    this.#whenReady((player) => {
      // Outside `dispatch`, so that a bad argument throws for the caller.
      player.universe.step(generations);
      player.dispatch();
    });
  }

  connectedCallback(): void {
    if (this.#compact) return;
    this.#compact = new CompactPlayer(this.#shadow, {
      appAddress: LifeTank.appAddress,
      onPlayer: (player) => this.#forwardEvents(player),
      onError: (message) =>
        this.dispatchEvent(new ErrorEvent("error", { message, error: new Error(message) })),
    });
    this.#mutations.observe(this, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.#configure();
    this.#load();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its run.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#mutations.disconnect();
      this.#compact?.destroy();
      this.#compact = undefined;
    });
  }

  #forwardEvents(player: Player): void {
    player.onSolved = (detail) =>
      this.dispatchEvent(new CustomEvent("solved", { detail, bubbles: true }));
    player.onGeneration = ({ generation, population }) => {
      const detail = { generation: BigInt(generation), population: BigInt(population) };
      this.dispatchEvent(new CustomEvent("generation", { detail }));
    };
  }

  #whenReady(action: (player: Player) => void): void {
    this.#flushMutations();
    const retry = () => this.#whenReady(action);
    if (this.#compact?.isLoading) this.#ready.then(retry, retry);
    else if (this.#compact?.player) action(this.#compact.player);
  }

  #configure(): void {
    const options = [...this.attributes].filter(({ name }) => OPTIONS.includes(name));
    this.#compact?.configure(`${new URLSearchParams(options.map((it) => [it.name, it.value]))}`);
  }

  #load(): void {
    if (!this.#compact) return;
    hideFromMathJax(this);
    this.#ready = this.#compact.open((signal) => originOf(this, signal));
    // The element shows the error, so a page that does not wait for it has missed nothing.
    this.#ready.catch(() => {});
  }

  /** A script may set an attribute and go straight on, before the observer has been called. */
  #flushMutations(): void {
    this.#applyMutations(this.#mutations.takeRecords());
  }

  #applyMutations(records: MutationRecord[]): void {
    const names = records
      .filter((it) => !it.attributeName || it.target === this)
      .map((it) => it.attributeName);
    if (names.some((name) => name && OPTIONS.includes(name))) this.#configure();
    if (!names.every((name) => name && this.#applyInMidRun(name))) this.#load();
  }

  /** Applies a changed attribute to the running board. Returns false if that needs a new load. */
  #applyInMidRun(name: string): boolean {
    if (name === "src" || SOURCES.includes(name)) return false;
    const view = this.#compact?.player?.view;
    const slider = view?.spec.settings.find((it) => it.name === name && it.kind.type === "range");
    if (OPTIONS.includes(name) || !(slider || SETTINGS.includes(name))) return true;
    const value = this.getAttribute(name);
    const isLive = slider ? slider.effect === "step" : catalogue.live_settings.includes(name);
    const isOpen = view && !this.#compact?.isLoading && !view.status.is_attempting_goal;
    if (!isOpen || !isLive || value === null) return false;
    this.#compact?.setFromAuthor(name, value);
    return true;
  }
}
