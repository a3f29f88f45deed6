// The app's entry: wiring only.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { h } from "preact";
import { catalogue, startEngine } from "./core/engine.js";
import { withTimeout } from "./core/job.js";
import { JobRunner } from "./core/job-runner.js";
import { connectKeyboard } from "./core/keyboard.js";
import { LegacyPlayer as Player } from "./core/legacy-player.js";
import { PROGRESS_DELAY_MS } from "./core/notices.js";
import { CompactPlayer } from "./embed/compact-player.js";
import { mountEmbeddedPage } from "./embed/page.js";
import { tellParentOfSolving } from "./embed/parent-messages.js";
import { Stage } from "./embed/stage.js";
import { connectPointer } from "./shim/pointer.js";
import { isEmbedded, markOfEntry, mayBeEmbedded } from "./ui/address.js";
import { app } from "./ui/app/app-context.js";
import { AppDialog } from "./ui/app/app-dialog.js";
import { applyPageTheme, isPageDark } from "./ui/app/page-theme.js";
import { ThemeButton } from "./ui/app/theme-button.js";
import { WorldTabs } from "./ui/app/world-tabs.js";
import { Brushes } from "./ui/board/brushes.js";
import { DrawButton } from "./ui/board/draw-button.js";
import { Ending } from "./ui/board/ending.js";
import { HistoryAndZoom } from "./ui/board/history-and-zoom.js";
import { Legend } from "./ui/board/legend.js";
import { TransportControls } from "./ui/board/transport-controls.js";
import { mountChart } from "./ui/chart/panel.js";
import { ignoreMisplacedClicks } from "./ui/clicks.js";
import { renderAt, renderIn } from "./ui/common/render-at.js";
import { mountCropping } from "./ui/cropping.js";
import { mountDialogs } from "./ui/dialogs.js";
import { byId, element, onceShownOrUsed } from "./ui/dom.js";
import { mountExperiments } from "./ui/experiments.js";
import { mountExport } from "./ui/export.js";
import { mountFullScreen } from "./ui/fullscreen.js";
import { mountGoTo } from "./ui/go-to.js";
import { mountQuest } from "./ui/goal/quest.js";
import { drawIcons } from "./ui/icons.js";
import { mountLearn } from "./ui/learn/bar.js";
import { Lessons } from "./ui/lessons/lessons.js";
import { mountLibrary } from "./ui/library.js";
import { mountMenu } from "./ui/menu.js";
import { mountMyBoards } from "./ui/my-boards.js";
import { mountNotes } from "./ui/notes/overlay.js";
import { NoticeArea } from "./ui/notices/notice-area.js";
import { mountOpen } from "./ui/open.js";
import { mountPresets, mountStartsButton } from "./ui/presets.js";
import { mountReport } from "./ui/report.js";
import { mountSave } from "./ui/save.js";
import { mountSelectButton, mountSelection } from "./ui/selection.js";
import { expectsBoard, firstDesk, Session } from "./ui/session.js";
import { mountSettings } from "./ui/settings.js";
import { mountShare } from "./ui/share.js";
import { mountShortcuts } from "./ui/shortcuts.js";
import { fillSights, mountWelcome } from "./ui/sights.js";
import { speedControl } from "./ui/speed.js";
import { mountSynopsis } from "./ui/synopsis.js";
import { mountTeach } from "./ui/teach.js";
import { mountWorkshop } from "./ui/workshop/tab.js";
import { freshUniverse, OpenBoards } from "./ui/worlds.js";
import { mountZones } from "./ui/zones.js";

/** @param {ReturnType<typeof firstDesk>} [desk] unless it can wait until the first board is shown */
async function mountApp(desk) {
  const player = new Player(
    byId("board", HTMLCanvasElement),
    freshUniverse(catalogue.worlds[0].name),
  );
  const boards = new OpenBoards(player, new JobRunner(player.notices));
  renderAt(byId("notices"), player, h(NoticeArea, { id: "notices", notices: player.notices }));
  renderAt(byId("ending"), player, h(Ending, {}));
  const overlay = mountNotes(byId("caption"), player);
  player.mount(() => mountBoard(player, boards));
  const enterFullScreen = mountFullScreen(player);
  const session = new Session(player, boards);
  Object.assign(app, { boards, session });
  const begin = (/** @type {Awaited<typeof desk>} */ stored) => session.begin(stored);
  // A board that opens at once should be the first that is seen.
  if (desk) await withTimeout(PROGRESS_DELAY_MS, desk.then(begin));
  byId("loading").remove();
  byId("app").hidden = false;
  onceShownOrUsed(() => {
    player.mount(() => mountOverlays(player));
    player.mount(() => mountPanel(player));
    player.mount(() => mountAllDialogs(player, boards, session, overlay));
    player.mount(() => fillSights(player, boards, enterFullScreen));
    byId("panel").hidden = false;
    if (!desk) firstDesk().then(begin);
  });
}

/**
 * All that the first picture of the page needs. The rest would only keep it waiting.
 * @param {Player} player
 * @param {OpenBoards} boards
 */
function mountBoard(player, boards) {
  applyPageTheme();
  isPageDark.subscribe((isDark) => player.dispatch({ player: { set_dark: isDark } }));
  renderAt(byId("page-theme"), player, h(ThemeButton, {}));
  Object.assign(app, { boards });
  renderAt(byId("tabs"), player, h(WorldTabs, {}));
  let shownWorld = player.spec.name;
  player.on("world", () => {
    if (shownWorld !== player.spec.name) byId("side-panel").scrollTop = 0;
    shownWorld = player.spec.name;
    byId("stage").setAttribute("aria-labelledby", `tab-${shownWorld}`);
  });
  player.on("change", () =>
    player.canvas.parentElement?.classList.toggle("drawing", player.hasPen),
  );
  connectPointer(player.board);
  connectKeyboard(player);
  for (const part of ["actions", "tools"]) drawIcons(byId(part));
  renderIn(byId("transport"), player, h(TransportControls, {}));
  byId("transport").append(speedControl(player));
  renderAt(byId("legend"), player, h(Legend, {}));
  renderAt(byId("draw"), player, h(DrawButton, {}));
  renderIn(byId("tools"), player, h(HistoryAndZoom, {}));
  renderAt(byId("brushes"), player, h(Brushes, {}));
  mountLearn(byId("learn"), byId("starts"), player);
  mountQuest(byId("quest"), player);
  mountSelectButton(player);
  mountStartsButton(player);
  mountWelcome(player, boards);
  mountSynopsis(player);
  mountWorkshop(player);
}

/**
 * What is hidden at first, and so can wait until the first board is shown.
 * @param {Player} player
 */
function mountOverlays(player) {
  mountSelection(player);
  tellParentOfSolving(player);
}

/** @param {Player} player */
function mountPanel(player) {
  for (const part of ["panel", "edit-bar"]) drawIcons(byId(part));
  mountSettings(byId("top-settings"), player, ["panel_top"]);
  mountSettings(byId("settings"), player, ["panel", "panel_on_plane"]);
  mountPresets(player);
  mountChart(player);
  mountReport(player);
  mountZones(player);
  mountGoTo(player);
  mountCropping(player);
}

/**
 * @param {Player} player
 * @param {OpenBoards} boards
 * @param {Session} session
 * @param {ReturnType<typeof mountNotes>} overlay
 */
function mountAllDialogs(player, boards, session, overlay) {
  const writing = new JobRunner(player.notices);
  mountDialogs();
  mountMenu(player);
  const lessons = new Lessons(player, boards, writing, Stage);
  Object.assign(app, { lessons, writing });
  renderIn(document.body, player, h(AppDialog, {}));
  mountTeach(player, overlay, lessons);
  mountOpen(player, boards, lessons);
  mountLibrary(player, boards);
  mountExperiments(player, boards);
  mountMyBoards(player, boards, session, lessons);
  mountSave(player, writing);
  mountExport(player);
  mountShortcuts(player);
  mountShare(player, writing, CompactPlayer);
}

ignoreMisplacedClicks(document.documentElement);
/** @param {ReturnType<typeof firstDesk>} [desk] */
function mountPage(desk) {
  const startedEmbedded = isEmbedded();
  addEventListener("hashchange", () => {
    if (isEmbedded() !== startedEmbedded && (location.hash || markOfEntry())) location.reload();
  });
  return startedEmbedded ? mountEmbeddedPage() : mountApp(desk);
}

const desk = !mayBeEmbedded() && expectsBoard() ? firstDesk() : undefined;
const pieces = [...byId("loading").querySelectorAll("template")];
const wasm = fromBase64(pieces.map((piece) => piece.content.textContent).join(""));
startEngine(wasm).then(
  () => mountPage(desk),
  (error) => {
    byId("loading").replaceWith(
      element("p", { className: "startup", role: "alert" }, error.message),
    );
  },
);
