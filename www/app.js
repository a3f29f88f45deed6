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
import { byId, element } from "./ui/dom.js";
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
import { freshUniverse, Worlds } from "./ui/worlds.js";
import { mountZones } from "./ui/zones.js";

function mountApp() {
  const player = new Player(
    byId("board", HTMLCanvasElement),
    freshUniverse(catalogue.worlds[0].name),
  );
  const worlds = new Worlds(player);
  connectPointer(player);
  connectKeyboard(player);

  drawIcons(document);
  mountDialogs();
  mountNotices(byId("notices"), player);
  mountTransport(byId("transport"), player);
  mountSettings(byId("settings"), player);
  mountLegend(byId("legend"), player);
  mountTools(byId("tools"), player, SHARED_PEN);
  mountBrushes(byId("brushes"), player);
  mountLearn(byId("learn"), byId("tools"), player);
  mountSynopsis(byId("notices"), player);
  mountEnding(byId("notices"), player);
  mountPresets(player);
  mountChart(player);
  mountReport(player);
  mountZones(player);
  mountMenu(player);
  mountProgress(byId("notices"), player);
  mountGoTo(player);
  mountLeavingPlane(player);
  mountOpen(player, worlds);
  mountLibrary(player, worlds);
  mountSelection(player);
  mountExperiments(player, worlds);
  mountSave(player);
  mountExport(player);
  mountFullScreen(player);
  mountShortcuts(player);
  player.show(player.universe);
  mountPageTheme(player);
  mountShare(player, CompactPlayer);
  mountSession(player, worlds);
  byId("app").hidden = false;
}

const startedEmbedded = isEmbedded();
addEventListener("hashchange", () => {
  if (isEmbedded() !== startedEmbedded && location.hash) location.reload();
});
startEngine().then(startedEmbedded ? mountEmbeddedPage : mountApp, (error) => {
  document.body.prepend(element("p", { className: "startup", role: "alert" }, error.message));
});
