// A newcomer's welcome beside the first board: its rule in a line, and a strip of things to see.

import { fitNewBoard } from "../core/actions.js";
import { catalogue, Universe } from "../core/engine.js";
import { canvasPainter, miniatureOf } from "../core/miniature.js";
import { readStored, writeStored } from "../saved/storage.js";
import { currentLink } from "./address.js";
import { closeDialogs } from "./dialogs.js";
import { byId, element, setText } from "./dom.js";
import { pushHistoryEntry } from "./history-entry.js";
import { iconButton } from "./icons.js";
import { wantsStillness } from "./options.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { OpenBoards } from "./worlds.js" */
/**
 * @typedef {object} Sight
 * @property {string} title
 * @property {string} link where it leads
 * @property {string} picture the link to the small board that stands for it
 * @property {[first: number, last: number]} loop the generations of that board that are shown
 * @property {boolean} [isFullScreen]
 * @property {boolean} [isLesson]
 */

const GLOWING = "wrap=true&theme=tank&shading=glow&grid=false&density=0.3";
const SMALL_TOWN = "world=outbreak&width=11&height=7&wrap=true&dead_radius=1&rehab_radius=0";

/** @type {Sight[]} */
const SIGHTS = [
  {
    title: "Fish tank",
    link: `${GLOWING}&width=128&height=72&speed=15`,
    picture: `${GLOWING}&width=32&height=20`,
    loop: [10, 130],
    isFullScreen: true,
  },
  {
    title: "Zombies",
    link: "world=outbreak&speed=5",
    picture: `${SMALL_TOWN}&spawn=0.2&bite=0.1&seed=4868&theme=tank&grid=false`,
    loop: [8, 24],
  },
  {
    title: "Glider gun",
    link: "pattern=gosper-glider-gun&shading=glow&speed=20",
    picture: "pattern=gosper-glider-gun&width=40&height=25&theme=blueprint&grid=false",
    loop: [30, 59],
  },
  {
    title: "Mandala",
    link: "world=mandala&preset=rose-window",
    picture: "world=mandala&preset=rose-window&width=41",
    loop: [40, 160],
  },
  {
    title: "Forest fire",
    link: "world=workshop&cover=0.63&speed=20",
    picture: "world=workshop&width=40&height=25&cover=0.75&grid=false",
    loop: [14, 50],
  },
  {
    title: "Puzzles",
    link: "lesson=puzzles",
    picture: "pattern=glider&width=8&height=5&wrap=true",
    loop: [0, 159],
    isLesson: true,
  },
];

const DISMISSED = "sights-dismissed";
const FRAME_MS = 250;
const PICTURE_SIDE = 240;

/**
 * Shows the strip empty, so that the board need not move when it is filled.
 * @param {Player} player
 * @param {OpenBoards} boards
 */
export function mountWelcome(player, boards) {
  const [strip, line, stripLine] = [byId("sights"), byId("rule-line"), element("p")];
  // Whoever follows a link has come for its board.
  let isWanted = !readStored(DISMISSED) && !currentLink();

  /** @param {boolean} wanted */
  function want(wanted) {
    writeStored(DISMISSED, wanted ? "" : "true");
    player.act(() => {
      isWanted = wanted;
    });
  }

  strip.append(
    stripLine,
    iconButton("close", "Hide these", () => want(false), "bare"),
  );
  byId("show-sights").onclick = async () => {
    closeDialogs();
    if (!(await boards.showWorld(catalogue.worlds[0].name))) return;
    want(true);
    // Until the next change, it shows even where a goal or an open bar would hide it.
    strip.hidden = false;
    strip.classList.add("requested");
  };
  player.on("change", () => {
    strip.classList.remove("requested");
    strip.hidden = line.hidden =
      !isWanted || !player.spec.has_patterns || player.status.is_attempting_goal;
    if (line.hidden) return;
    const rule = player.view.settings.rule.help;
    for (const part of [line, stripLine]) setText(part, rule);
  });
}

/**
 * @param {Player} player
 * @param {OpenBoards} boards
 * @param {(hasSlideshow: boolean) => void} enterFullScreen
 */
export function fillSights(player, boards, enterFullScreen) {
  /** @param {Sight} sight */
  const keyOf = ({ title }) => `${title} ${player.spec.name} ${player.status.board.number}`;
  /** The sight that was opened last, with the board that it brought. */
  let lastOpened = "";

  /** @param {Sight} sight */
  async function open(sight) {
    if (sight.isLesson) return location.assign(`#${sight.link}`);
    const [desk, world, board] = [boards.session, player.spec.name, player.status.board.number];
    const isRepeat = keyOf(sight) === lastOpened && !player.status.board.is_own;
    if (!(await show(sight))) return;
    lastOpened = keyOf(sight);
    // Back must lead to the board before the sight, however often that was pressed.
    if (isRepeat) return;
    pushHistoryEntry({
      onBack: () => boards.session === desk && returnTo(world, board),
      onForward: () => boards.session === desk && show(sight),
    });
  }

  /** @param {Sight} sight */
  async function show({ link, isFullScreen }) {
    if (!(await boards.open(Universe.from_link(link)))) return false;
    if (isFullScreen) enterFullScreen(true);
    fitNewBoard(player, true);
    player.setPlaying(true);
    if (player.spec.synopsis) byId("show-story").click();
    return true;
  }

  /**
   * Undoes the boards that have replaced an earlier one, but never the user's own work.
   * @param {string} world
   * @param {number} number the earlier board's
   */
  async function returnTo(world, number) {
    closeDialogs();
    if (!(await boards.showWorld(world))) return;
    const canGoBack = ({ board, can_undo } = player.status) =>
      can_undo && board.number !== number && !board.is_own;
    player.setPlaying(false);
    while (canGoBack()) if (!player.dispatch({ edit: "undo" })) return;
  }

  const strip = byId("sights");
  const tiles = SIGHTS.map((sight) => {
    const canvas = element("canvas");
    const tile = element("button", { type: "button", onclick: () => open(sight) });
    tile.append(canvas, sight.title);
    strip.lastChild?.before(tile);
    return film(canvas, sight, player);
  });

  let shownTheme = "";
  async function turn() {
    const theme = `${player.isDark}`;
    // It keeps quiet while the user is watching something else.
    const isStill = wantsStillness() || player.isPlaying || document.querySelector("dialog[open]");
    if (document.hidden || (isStill && theme === shownTheme)) return;
    for (const showNext of tiles) await showNext();
    shownTheme = theme;
  }

  let isTurning = false;
  // It has no size while it is hidden, whether by the user or for want of room.
  new ResizeObserver(async () => {
    if (isTurning) return;
    isTurning = true;
    while (strip.offsetWidth > 0) {
      await turn();
      await new Promise((done) => setTimeout(done, FRAME_MS));
    }
    isTurning = false;
  }).observe(strip);
}

/**
 * A function that shows the sight's next frame.
 * @param {HTMLCanvasElement} canvas
 * @param {Sight} sight
 * @param {Player} player
 */
function film(canvas, { picture: link, loop: [first, last] }, player) {
  /** @type {{ picture: Universe, show: () => void, isDark: boolean } | undefined} */
  let reel;
  return async () => {
    const { isDark } = player;
    if (reel && reel.isDark === isDark && reel.picture.generation() < last) {
      reel.picture.step();
    } else {
      const picture = await miniatureOf(link, first, PICTURE_SIDE);
      reel?.picture.free();
      reel = { picture, show: canvasPainter(canvas, picture, isDark), isDark };
    }
    reel.show();
  };
}
