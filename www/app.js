// The app's entry: wiring only.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { signal } from "@preact/signals";
import { h } from "preact";
import { catalogue, startEngine } from "./core/engine.js";
import { JobRunner } from "./core/job-runner.js";
import { connectKeyboard } from "./core/keyboard.js";
import { LegacyPlayer as Player } from "./core/legacy-player.js";
import { showBoardAsPage } from "./embed/page.js";
import { tellParentOfSolving } from "./embed/parent-messages.js";
import { LessonDialogStack } from "./lessons/dialog-stack.js";
import { Lessons } from "./lessons/lessons.js";
import { showLessonAsPage } from "./lessons/standalone-page.js";
import { connectPointer } from "./shim/pointer.js";
import { isEmbedded, linkedLesson } from "./ui/address.js";
import { AppBoard } from "./ui/app/app-board.js";
import { app } from "./ui/app/app-context.js";
import { AppDialog } from "./ui/app/app-dialog.js";
import { DialogButton } from "./ui/app/dialog-button.js";
import { FileButtons } from "./ui/app/file-buttons.js";
import { applyPageTheme, isPageDark } from "./ui/app/page-theme.js";
import { WorldTabs } from "./ui/app/world-tabs.js";
import { Brushes } from "./ui/board/brushes.js";
import { DrawButton } from "./ui/board/draw-button.js";
import { HistoryAndZoom } from "./ui/board/history-and-zoom.js";
import { Legend } from "./ui/board/legend.js";
import { TransportControls } from "./ui/board/transport-controls.js";
import { LargeChart } from "./ui/chart/large-chart.js";
import { SparklineButton } from "./ui/chart/sparkline-button.js";
import { ignoreMisplacedClicks } from "./ui/clicks.js";
import { renderAt, renderIn } from "./ui/common/render-at.js";
import { mountDialogs } from "./ui/dialogs.js";
import { byId, element, onceShownOrUsed } from "./ui/dom.js";
import { FullScreenButton } from "./ui/full-screen/full-screen-button.js";
import { AuthorButtons } from "./ui/goal/author-buttons.js";
import { GoalBar } from "./ui/goal/goal-bar.js";
import { currentEntry } from "./ui/history-entry.js";
import { drawIcons } from "./ui/icons.js";
import { LearnBar } from "./ui/learn/learn-bar.js";
import { LearnButton } from "./ui/learn/learn-button.js";
import { NotesBar } from "./ui/notes/notes-bar.js";
import { connectDropAndPaste } from "./ui/open/drop-and-paste.js";
import { FileOpener } from "./ui/open/file-opener.js";
import { FilePicker } from "./ui/open/file-picker.js";
import { SidePanel } from "./ui/panel/side-panel.js";
import { PresetsButton } from "./ui/presets/presets-button.js";
import { connectClipboard } from "./ui/selection/clipboard.js";
import { EditBar } from "./ui/selection/edit-bar.js";
import { SelectButton } from "./ui/selection/select-button.js";
import { moveSelectionByKey } from "./ui/selection/selection.js";
import { openDatabaseEarly, startSession } from "./ui/session/start-session.js";
import { newUniverse } from "./ui/session/tab-session.js";
import { UnsavedWarning } from "./ui/session/unsaved-warning.js";
import { SpeedControl } from "./ui/settings/speed-control.js";
import { connectShortcuts } from "./ui/shortcuts/connect-shortcuts.js";
import { StoryCard } from "./ui/story/story-card.js";
import { StoryTeaser } from "./ui/story/story-teaser.js";
import { RuleLine } from "./ui/welcome/rule-line.js";
import { Showcase } from "./ui/welcome/showcase.js";
import { RulesButton } from "./ui/workshop/rules-button.js";
import { RulesPanel } from "./ui/workshop/rules-panel.js";
import { appRulesPanel } from "./ui/workshop/rules-panel-state.js";

async function mountApp() {
  const player = new Player(
    byId("board", HTMLCanvasElement),
    newUniverse(catalogue.worlds[0].name),
  );
  const { boards, autosave, ready } = startSession(player);
  Object.assign(app, { boards, autosave });
  renderAt(byId("unsaved"), player, h(UnsavedWarning, {}));
  renderAt(player.canvas, player, h(AppBoard, {}));
  renderAt(byId("file-buttons"), player, h(FileButtons, { isInMenu: false }));
  player.mount(() => mountBoard(player));
  const isReady = signal(false);
  renderAt(
    byId("side-panel"),
    player,
    h(() => h(SidePanel, { isFilled: isReady.value }), {}),
  );
  await ready;
  byId("loading").remove();
  byId("app").hidden = false;
  onceShownOrUsed(() => {
    player.mount(() => mountOverlays(player));
    player.mount(() => mountAllDialogs(player, boards));
    isReady.value = true;
  });
}

/**
 * All that the first picture of the page needs. The rest would only keep it waiting.
 * @param {Player} player
 */
function mountBoard(player) {
  applyPageTheme();
  isPageDark.subscribe((isDark) => player.dispatch({ player: { set_dark: isDark } }));
  renderAt(
    byId("menu-button"),
    player,
    h(DialogButton, { dialog: "menu", icon: "menu", label: "Menu" }),
  );
  renderAt(byId("tabs"), player, h(WorldTabs, {}));
  player.on("world", () =>
    byId("stage").setAttribute("aria-labelledby", `tab-${player.spec.name}`),
  );
  connectPointer(player.board);
  connectKeyboard(player);
  for (const part of ["actions", "tools"]) drawIcons(byId(part));
  renderIn(byId("transport"), player, h(TransportControls, {}));
  renderIn(byId("transport"), player, [
    h(SpeedControl, {}),
    h(StoryTeaser, {}),
    h(SparklineButton, {}),
  ]);
  renderAt(byId("legend"), player, h(Legend, {}));
  renderAt(byId("draw"), player, h(DrawButton, {}));
  renderIn(byId("tools"), player, [h(HistoryAndZoom, {}), h(FullScreenButton, {})]);
  renderAt(byId("brushes"), player, h(Brushes, {}));
  renderAt(byId("starts"), player, h(PresetsButton, {}));
  renderAt(byId("learn"), player, h(LearnBar, {}));
  renderAt(byId("goal-bar"), player, h(GoalBar, {}, h(AuthorButtons, {})));
  renderAt(byId("notes-bar"), player, h(NotesBar, {}));
  player.on("change", () =>
    byId("app").classList.toggle("posed", player.status.is_attempting_goal),
  );
  renderAt(byId("select-and-learn"), player, [h(SelectButton, {}), h(LearnButton, {})]);
  renderAt(byId("edit-bar"), player, h(EditBar, {}));
  renderAt(byId("rule-line"), player, h(RuleLine, {}));
  renderAt(byId("showcase"), player, h(Showcase, {}));
  renderAt(byId("story"), player, h(StoryCard, {}));
  renderAt(byId("large-chart"), player, h(LargeChart, {}));
  renderAt(byId("rules-button"), player, h(RulesButton, { state: appRulesPanel }));
  renderAt(
    byId("rules"),
    player,
    h(
      RulesPanel,
      { state: appRulesPanel },
      h(DialogButton, { dialog: "examples", icon: "examples", label: "Examples" }),
    ),
  );
}

/**
 * What is hidden at first, and so can wait until the first board is shown.
 * @param {Player} player
 */
function mountOverlays(player) {
  connectClipboard(player);
  byId("stage").addEventListener("keydown", (event) => moveSelectionByKey(player, event), true);
  tellParentOfSolving(player);
}

/**
 * @param {Player} player
 * @param {typeof app.boards} boards
 */
function mountAllDialogs(player, boards) {
  const writing = new JobRunner(player.notices);
  mountDialogs();
  const lessons = new Lessons(player, boards, writing);
  Object.assign(app, { lessons, writing });
  renderIn(document.body, player, h(AppDialog, {}));
  renderIn(document.body, player, h(LessonDialogStack, {}));
  app.opener = new FileOpener(player, boards, lessons);
  connectDropAndPaste(player, app.opener);
  renderAt(byId("file-picker-place"), player, h(FilePicker, {}));
  connectShortcuts(player);
}

ignoreMisplacedClicks(document.documentElement);
function mountPage() {
  const startedEmbedded = isEmbedded();
  addEventListener("hashchange", () => {
    if (isEmbedded() !== startedEmbedded && (location.hash || currentEntry())) location.reload();
  });
  if (!startedEmbedded) return mountApp();
  const lesson = linkedLesson();
  addEventListener("hashchange", () => linkedLesson() !== lesson && location.reload());
  return lesson ? showLessonAsPage(lesson) : showBoardAsPage();
}

openDatabaseEarly();
const pieces = [...byId("loading").querySelectorAll("template")];
const wasm = fromBase64(pieces.map((piece) => piece.content.textContent).join(""));
startEngine(wasm).then(
  () => mountPage(),
  (error) => {
    byId("loading").replaceWith(
      element("p", { className: "startup", role: "alert" }, error.message),
    );
  },
);
