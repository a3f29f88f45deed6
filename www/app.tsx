// The entry of index.html: it starts the wasm, and shows what the address asks for.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { startEngine } from "./core/engine.js";
import { showBoardAsPage } from "./embed/page.js";
import { showLessonAsPage } from "./lessons/standalone-page.js";
import { startApp } from "./page/start-app.js";
import { isEmbedded, linkedLesson } from "./ui/address.js";
import { ignoreMisplacedClicks } from "./ui/clicks.js";
import { render } from "./ui/common/index.js";
import { currentEntry } from "./ui/history-entry.js";
import { openDatabaseEarly } from "./ui/session/start-session.js";

function showPage(): void {
  const [embedded, lesson] = [isEmbedded(), linkedLesson()];
  addEventListener("hashchange", () => {
    const changesKind = isEmbedded() !== embedded && (location.hash || currentEntry());
    if (changesKind || (embedded && linkedLesson() !== lesson)) location.reload();
  });
  if (!embedded) startApp();
  else if (lesson) showLessonAsPage(lesson);
  else showBoardAsPage();
}

function showFailure({ message }: Error): void {
  document.body.replaceChildren();
  render(
    <p class="startup" role="alert">
      {message}
    </p>,
    document.body,
  );
}

/** The build writes the wasm into the segments of the download's progress bar. */
function gzippedWasm(): Uint8Array<ArrayBuffer> {
  const pieces = document.querySelectorAll<HTMLTemplateElement>(".download template");
  return fromBase64([...pieces].map((piece) => piece.content.textContent).join(""));
}

ignoreMisplacedClicks(document);
openDatabaseEarly();
startEngine(gzippedWasm()).then(showPage, showFailure);
