// The compact player, in a shadow root. The element, iframes, lessons and Share's preview all use it.

import styles from "lifetank:embed-styles";
import { createRef } from "preact";
import type { Universe } from "../../dist/lifetank.js";
import { device } from "../core/device.js";
import { Opening } from "../core/engine.js";
import { JobRunner } from "../core/job-runner.js";
import { connectKeyboard } from "../core/keyboard.js";
import { Notices } from "../core/notices.js";
import { Player } from "../core/player.js";
import { nextTask } from "../shim/next-task.js";
import type { Command, Origin } from "../shim/protocol.js";
import { ignoreMisplacedClicks } from "../ui/clicks.js";
import { asSentence, PlayerContext, render } from "../ui/common/index.js";
import { NoticeArea } from "../ui/notices/notice-area.js";
import { CompactControls } from "./compact-controls.js";
import { connectPausing, keepKeysFromHost } from "./host-input.js";
import { isHostDark } from "./host-theme.js";

const CANCELLED = "The board was not opened. Load the page again to see it.";

/** Unlike a <style> element, a constructed sheet passes a policy against inline styles. */
const sheet = new CSSStyleSheet();

interface CompactHost {
  /** Where the full app is, or "" if it is nowhere. */
  appAddress: string;
  /** In an author's preview, an exercise can still be made and unmade. */
  isForAuthor?: boolean;
  /** Called with each new player. */
  onPlayer?(player: Player): void;
  onError?(message: string): void;
}

export class CompactPlayer {
  player: Player | undefined;
  isLoading = false;
  #host: CompactHost;
  #options = "";
  /** The author's scene, which Reset goes back to. */
  #start: Universe | undefined;
  #loadingNotices = new Notices();
  #loader = new JobRunner(this.#loadingNotices);
  /** Counts the loads, so that a slow one cannot replace a later one. */
  #loadCount = 0;
  #shadow: ShadowRoot;
  #failure = "";
  #themeProbe = createRef<HTMLElement>();
  /** An element that is put back into its page gets a new player, in the same shadow root. */
  #listeners = new AbortController();
  #isVisible = false;
  #visibility = new IntersectionObserver((entries) => {
    this.#isVisible = entries[entries.length - 1].isIntersecting;
    this.player?.dispatch({ player: { set_visible: this.#isVisible } });
    // The theme's probe misses any change while it is not displayed.
    this.#followTheme();
  });

  constructor(shadow: ShadowRoot, host: CompactHost) {
    this.#host = host;
    if (sheet.cssRules.length === 0) sheet.replaceSync(styles);
    shadow.adoptedStyleSheets = [sheet];
    this.#shadow = shadow;
    this.#render();
    this.#visibility.observe(shadow.host);
    keepKeysFromHost(shadow, this.#listeners.signal);
    ignoreMisplacedClicks(shadow, this.#listeners.signal);
  }

  /**
   * Opens a board in slices, while the last one stays in use. A failure is shown, and thrown too.
   * If a later load takes its place, it ends quietly.
   */
  async open(findOrigin: (signal: AbortSignal) => Origin | Promise<Origin>): Promise<void> {
    const load = ++this.#loadCount;
    this.isLoading = true;
    try {
      const universe = await this.#loader.runOrThrow("Opening the board", async (signal) => {
        const origin = await findOrigin(signal);
        await waitForOtherBoards();
        return new Opening(origin);
      });
      if (load !== this.#loadCount) return universe?.free();
      this.isLoading = false;
      if (!universe) throw new Error(CANCELLED);
      this.show(universe);
    } catch (error) {
      if (load !== this.#loadCount) return;
      this.isLoading = false;
      const { message } = error as Error;
      if (message !== CANCELLED || !this.player) this.showFailure(message);
      throw error;
    }
  }

  /** Shows a universe, which the player frees when it is done with it. */
  show(universe: Universe): void {
    const start = copyOrFree(universe);
    this.#empty();
    this.#start = start;
    universe.send({ view: "keep_view_width" });
    if (this.#host.isForAuthor) universe.send({ learn_bar: "allow_authoring" });
    const player = new Player(universe);
    this.player = player;
    connectKeyboard(player);
    connectPausing(player);
    player.notices.message.subscribe((it) => it?.isError && this.#host.onError?.(it.text));
    player.dispatch({ player: { set_visible: this.#isVisible } });
    this.#followTheme();
    this.configure(this.#options);
    this.#render();
    this.#host.onPlayer?.(player);
    player.showWarnings();
  }

  showFailure(message: string): void {
    this.#empty();
    this.#failure = asSentence(message);
    this.#render();
    this.#host.onError?.(message);
  }

  /** Sets the options, written as in a link, for this board and the ones to come. */
  configure(options: string): void {
    this.#options = options;
    if (!this.player) return;
    this.player.canvas.ariaLabel = new URLSearchParams(options).get("alt") || "Board";
    this.player.dispatch({ player: { configure: { options, device: device() } } });
  }

  /** Changes a setting in the run, and in the scene that Reset goes back to. */
  setFromAuthor(name: string, text: string): void {
    const command: Command = { set_by_author: [name, text] };
    this.player?.dispatch(command, () => this.#start?.send(command));
  }

  destroy(): void {
    this.#loadCount++;
    this.isLoading = false;
    this.#loader.cancel();
    this.#empty();
    this.#visibility.disconnect();
    this.#listeners.abort();
    render(null, this.#shadow);
  }

  #reset(): void {
    const start = this.#start;
    if (start)
      this.player?.dispatch({ player: "pause" }, (universe) => universe.open(start.derive("copy")));
  }

  #followTheme(): void {
    const isDark = isHostDark(this.#themeProbe.current);
    if (!this.player) this.#render();
    else if (isDark !== this.player.view.preferences.is_dark)
      this.player.dispatch({ player: { set_dark: isDark } });
  }

  #empty(): void {
    // Chromium keeps a shadow root's radio buttons, and so their whole player, while they have a name.
    for (const input of this.#shadow.querySelectorAll("input")) input.name = "";
    const [player, start] = [this.player, this.#start];
    [this.player, this.#start, this.#failure] = [undefined, undefined, ""];
    if (player) this.#render();
    player?.board.destroy();
    start?.free();
  }

  #render(): void {
    render(
      <>
        <i
          class="theme-probe visually-hidden"
          ref={this.#themeProbe}
          onTransitionEnd={() => this.#followTheme()}
          onAnimationEnd={() => this.#followTheme()}
        />
        {this.player ? (
          <PlayerContext value={this.player}>
            <CompactControls appAddress={this.#host.appAddress} onReset={() => this.#reset()} />
          </PlayerContext>
        ) : (
          <div class="tank" data-theme={isHostDark(this.#themeProbe.current) ? "dark" : "light"}>
            {this.#failure && (
              <p class="failure" role="alert">
                {this.#failure}
              </p>
            )}
          </div>
        )}
        <NoticeArea notices={this.#loadingNotices} class="notices loading" />
      </>,
      this.#shadow,
    );
  }
}

let lastTurn = Promise.resolve();

/** A page's boards all start at once, and would otherwise share one long task. */
function waitForOtherBoards(): Promise<void> {
  const turn = lastTurn;
  lastTurn = turn.then(nextTask);
  return turn;
}

/** Frees the universe if there is no memory for a copy. */
function copyOrFree(universe: Universe): Universe {
  try {
    return universe.derive("copy");
  } catch (error) {
    universe.free();
    throw error;
  }
}
