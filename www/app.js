// The app's entry: wiring only.

import { startEngine, Universe } from "./core/engine.js";
import { connectKeyboard } from "./core/keyboard.js";
import { Player } from "./core/player.js";
import { connectPointer } from "./core/pointer.js";
import { mountDialogs } from "./ui/dialogs.js";
import { byId, element } from "./ui/dom.js";
import { drawIcons } from "./ui/icons.js";
import { mountLegend } from "./ui/legend.js";
import { mountMenu } from "./ui/menu.js";
import { mountNotices } from "./ui/notices.js";
import { mountOpen } from "./ui/open.js";
import { mountPageTheme } from "./ui/page-theme.js";
import { mountSave } from "./ui/save.js";
import { mountSettings } from "./ui/settings.js";
import { mountShortcuts } from "./ui/shortcuts.js";
import { mountTools } from "./ui/tools.js";
import { mountTransport } from "./ui/transport.js";

function mountApp() {
  const universe = new Universe();
  universe.set("shading", "glow");
  const player = new Player(byId("board", HTMLCanvasElement), universe);
  connectPointer(player);
  connectKeyboard(player);

  drawIcons(document);
  mountDialogs();
  mountNotices(byId("notices"), player);
  mountTransport(byId("transport"), player);
  mountSettings(byId("settings"), player);
  mountLegend(byId("legend"), player);
  mountTools(player);
  mountMenu();
  mountOpen(player);
  mountSave(player);
  mountShortcuts(player);
  mountPageTheme(player);
  byId("app").hidden = false;
}

startEngine().then(mountApp, (error) => {
  document.body.prepend(element("p", { className: "startup", role: "alert" }, error.message));
});
