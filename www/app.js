// The app's entry: wiring only.

import { catalogue, startEngine } from "./core/engine.js";
import { connectKeyboard } from "./core/keyboard.js";
import { Player } from "./core/player.js";
import { connectPointer } from "./core/pointer.js";
import { CompactPlayer } from "./embed/compact.js";
import { mountEmbeddedPage } from "./embed/page.js";
import { isEmbedded } from "./ui/address.js";
import { mountBrushes } from "./ui/brushes.js";
import { mountChart } from "./ui/chart.js";
import { mountDialogs } from "./ui/dialogs.js";
import { byId, element, onceShownOrUsed } from "./ui/dom.js";
import { mountExperiments } from "./ui/experiments.js";
import { mountExport } from "./ui/export.js";
import { mountFullScreen } from "./ui/fullscreen.js";
import { drawIcons } from "./ui/icons.js";
import { mountLearn } from "./ui/learn/bar.js";
import { mountLegend } from "./ui/legend.js";
import { mountLibrary } from "./ui/library.js";
import { mountMenu } from "./ui/menu.js";
import { mountNotices } from "./ui/notices.js";
import { mountOpen } from "./ui/open.js";
import { mountPageTheme } from "./ui/page-theme.js";
import { mountGoTo, mountLeavingPlane } from "./ui/plane.js";
import { mountPresets } from "./ui/presets.js";
import { mountProgress } from "./ui/progress.js";
import { mountReport } from "./ui/report.js";
import { mountSave } from "./ui/save.js";
import { mountSelection, SHARED_PEN } from "./ui/selection.js";
import { mountSession } from "./ui/session.js";
import { mountSettings } from "./ui/settings.js";
import { mountShare } from "./ui/share.js";
import { mountShortcuts } from "./ui/shortcuts.js";
import { mountEnding, mountSynopsis } from "./ui/story.js";
import { mountTools } from "./ui/tools.js";
import { mountTransport } from "./ui/transport.js";
import { freshUniverse, mountTabs, Worlds } from "./ui/worlds.js";
import { mountZones } from "./ui/zones.js";

function mountApp() {
  const player = new Player(
    byId("board", HTMLCanvasElement),
    freshUniverse(catalogue.worlds[0].name),
  );
  const worlds = new Worlds(player);
  player.mount(() => mountBoard(player, worlds));
  mountSession(player, worlds);
  byId("app").hidden = false;
  onceShownOrUsed(() => {
    player.mount(() => mountPanel(player));
    player.mount(() => mountAllDialogs(player, worlds));
    byId("panel").hidden = false;
  });
}

/**
 * All that the first picture of the page needs. The rest would only keep it waiting.
 * @param {Player} player
 * @param {Worlds} worlds
 */
function mountBoard(player, worlds) {
  mountPageTheme(player);
  mountTabs(player, worlds);
  connectPointer(player);
  connectKeyboard(player);
  for (const part of ["actions", "tools"]) drawIcons(byId(part));
  mountNotices(byId("notices"), player);
  mountTransport(byId("transport"), player);
  mountLegend(byId("legend"), player);
  mountTools(byId("tools"), player, SHARED_PEN);
  mountBrushes(byId("brushes"), player);
  mountLearn(byId("learn"), byId("tools"), player);
  mountSynopsis(byId("notices"), player);
  mountEnding(byId("notices"), player);
  mountProgress(byId("notices"), player);
  mountSelection(player);
  mountFullScreen(player);
}

/** @param {Player} player */
function mountPanel(player) {
  for (const part of ["panel", "edit-bar"]) drawIcons(byId(part));
  mountSettings(byId("settings"), player);
  mountPresets(player);
  mountChart(player);
  mountReport(player);
  mountZones(player);
  mountGoTo(player);
  mountLeavingPlane(player);
}

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
function mountAllDialogs(player, worlds) {
  mountDialogs();
  mountMenu(player);
  mountOpen(player, worlds);
  mountLibrary(player, worlds);
  mountExperiments(player, worlds);
  mountSave(player);
  mountExport(player);
  mountShortcuts(player);
  mountShare(player, CompactPlayer);
}

const startedEmbedded = isEmbedded();
addEventListener("hashchange", () => {
  if (isEmbedded() !== startedEmbedded && location.hash) location.reload();
});
startEngine().then(startedEmbedded ? mountEmbeddedPage : mountApp, (error) => {
  document.body.prepend(element("p", { className: "startup", role: "alert" }, error.message));
});
