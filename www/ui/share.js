// The Share dialog: a link, snippets for course sites, and the app as one file.

import { Writing } from "../core/engine.js";
import {
  appAddress,
  isLocalAddress,
  LONGEST_ADDRESS,
  LONGEST_SAFE_LINK,
  standalonePage,
} from "./address.js";
import { copyField } from "./clipboard.js";
import { byId, setText } from "./dom.js";
import { download } from "./download.js";
import { saveFile } from "./save.js";

/** @import { CompactPlayer } from "../embed/compact-player.js" */
/** @import { JobRunner } from "../core/job-runner.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @param {Player} player
 * @param {JobRunner} errands
 * @param {typeof CompactPlayer} Preview
 */
export function mountShare(player, errands, Preview) {
  const dialog = byId("share-dialog");
  const previewRoot = byId("preview").attachShadow({ mode: "open" });
  /** @type {CompactPlayer | undefined} */
  let preview;
  let scene = "";

  function options() {
    const chosen = new URLSearchParams({
      controls: byId("embed-controls", HTMLSelectElement).value,
    });
    if (byId("embed-autoplay", HTMLInputElement).checked) chosen.set("autoplay", "true");
    if (byId("embed-learn", HTMLInputElement).checked) chosen.set("learn", "true");
    if (player.spec.rules_text && byId("embed-edit", HTMLInputElement).checked)
      chosen.set("edit", "true");
    chosen.set("draw", `${byId("embed-draw", HTMLInputElement).checked}`);
    return chosen;
  }

  /** The link as the full app takes it. */
  const fragment = () =>
    [
      scene,
      ...["autoplay", "learn"].filter((name) => options().has(name)).map((name) => `${name}=true`),
    ].join("&");

  const embedded = () => `${scene}&embed=true&${options()}`;

  const isTall = () => options().has("learn") || options().has("edit") || Boolean(player.view.goal);

  /** Each button that saves the app as a file, and the link that the file opens with. */
  const pages = { "share-app": fragment, "share-page": embedded };

  async function takeScene() {
    scene = "";
    refresh();
    try {
      const bytes = await errands.run(
        "Making the link",
        () => new Writing(player.universe, "link"),
      );
      if (bytes) scene = new TextDecoder().decode(bytes);
      refresh();
    } catch (error) {
      player.notices.showError(/** @type {Error} */ (error).message);
    }
  }

  function showPreview() {
    preview?.configure(`${options()}`);
    player.dispatch((universe) => preview?.show(universe.derive("for_readers")));
    preview?.player?.on("change", adoptLearningTools);
  }

  /** Explain and Predict are the author's choices, in the preview as on the board. */
  function adoptLearningTools() {
    for (const { name, group } of player.spec.settings) {
      if (group.place !== "learn") continue;
      const isOn = preview?.player?.universe.get(name) === true;
      if (isOn === player.universe.get(name)) continue;
      player.act((universe) => universe.set(name, isOn));
      preview?.setFromAuthor(name, `${isOn}`);
      takeScene();
    }
  }

  function refresh() {
    const link = `${appAddress()}#${fragment()}`;
    const title = player.view.about.name || `Lifetank: ${player.spec.title}`;
    const texts = {
      "share-link": link,
      "iframe-snippet": iframeSnippet(`${appAddress()}#${embedded()}`, title, isTall()),
      "element-snippet": elementSnippet(new URLSearchParams(`${scene}&${options()}`), title),
    };
    for (const [id, text] of Object.entries(texts)) {
      const field = byId(id, HTMLInputElement);
      field.value = scene && link.length <= LONGEST_ADDRESS ? text : "";
    }
    for (const button of dialog.querySelectorAll("button")) {
      const { copies } = button.dataset;
      if (copies) button.disabled = !byId(copies, HTMLInputElement).value;
      if (button.id in pages) button.disabled = !scene;
    }
    byId("long-link").hidden = link.length <= LONGEST_SAFE_LINK;
    byId("link-length").textContent = link.length.toLocaleString("en");
    byId("safe-length").textContent = LONGEST_SAFE_LINK.toLocaleString("en");
    preview?.configure(`${options()}`);
  }

  dialog.addEventListener("opening", () => {
    player.setPlaying(false);
    byId("embed-learn", HTMLInputElement).checked = player.view.learn_bar.is_open;
    byId("embed-edit-switch").hidden = !player.spec.rules_text;
    byId("unmended").hidden = !player.status.has_mistake;
    const isBriefed = player.view.notes.length > 0 || player.view.goal;
    byId("late-start").hidden = !isBriefed || !player.status.begins_late;
    const edit = player.view.next_edit;
    byId("later-edit").hidden = !edit;
    setText(byId("later-edit-at"), edit ?? "");
    preview ??= new Preview(previewRoot, { appAddress: appAddress(), isForAuthor: true });
    if (byId("embed-options", HTMLDetailsElement).open) showPreview();
    takeScene();
  });
  byId("embed-options", HTMLDetailsElement).ontoggle = showPreview;
  dialog.addEventListener("change", refresh);
  dialog.addEventListener("close", () => {
    if (dialog.hasAttribute("open")) return;
    errands.cancel();
    preview?.destroy();
    preview = undefined;
  });

  byId("local-address").hidden = !isLocalAddress();
  byId("share-scene").onclick = () => saveFile(player, errands, "scene");
  for (const [id, link] of Object.entries(pages)) {
    byId(id).onclick = () =>
      download(player, new Blob([standalonePage(link())], { type: "text/html" }), "lifetank.html");
  }
  for (const button of dialog.querySelectorAll("button")) {
    const { copies } = button.dataset;
    if (copies)
      button.onclick = async () =>
        player.notices.showNews(await copyField(byId(copies, HTMLInputElement)));
  }
}

/**
 * The browser writes it out, so that any text in it is escaped. It is made in a document of its own,
 * where an element loads nothing.
 * @param {string} tag
 * @param {Iterable<[string, string]>} attributes
 */
function markup(tag, attributes) {
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of attributes) made.setAttribute(name, value);
  return made.outerHTML;
}

/**
 * @param {string} src
 * @param {string} title
 * @param {boolean} isTall
 */
function iframeSnippet(src, title, isTall) {
  return markup(
    "iframe",
    Object.entries({
      src,
      title,
      width: "100%",
      height: isTall ? "640" : "480",
      style: "border: 0",
      allow: "clipboard-write; fullscreen",
    }),
  );
}

/**
 * @param {URLSearchParams} attributes
 * @param {string} title
 */
function elementSnippet(attributes, title) {
  const hasFolder = /^(https?|file):/.test(appAddress());
  const src = hasFolder ? new URL("embed.js", appAddress()).href : "embed.js";
  return `${markup("script", [["src", src]])}\n${markup("life-tank", [...attributes, ["alt", title]])}`;
}
