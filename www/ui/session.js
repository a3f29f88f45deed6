// What the page opens with, and what it keeps: links and autosave.

import { catalogue, Universe } from "../core/engine.js";
import { currentLink, leaveLink } from "./address.js";
import { Autosave, savedWork } from "./autosave.js";
import { closeDialogs } from "./dialogs.js";
import { byId, element } from "./dom.js";
import { wantedTool, wantsAutoplay } from "./options.js";

/** @import { Player } from "../core/player.js" */
/** @import { Work } from "./autosave.js" */
/** @import { Worlds } from "./worlds.js" */

const SETTLING_MS = 400;

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
export function mountSession(player, worlds) {
  const autosave = new Autosave();
  /** The work as it was last stored or restored. */
  let stored = "";
  /**
   * While someone's link is only being looked at, the count of edits when it was opened.
   * @type {number | undefined}
   */
  let editsAtLink;
  let openedLink = "";
  let hasWarned = false;
  let timer = 0;

  /** @returns {Omit<Work, "savedAt">} */
  function currentWork() {
    /** @type {Record<string, string>} */
    const links = { ...JSON.parse(stored || "{}").links };
    for (const [name, universe] of worlds.all()) {
      if (universe.ask("is_quick_to_save")) links[name] = universe.ask("autosave");
      else warn("This board is too large for autosave. Use Save to keep it.");
    }
    return { shown: player.spec.name, links };
  }

  /** @param {string} message */
  function warn(message) {
    if (!hasWarned) player.emit("news", message);
    hasWarned = true;
  }

  function save() {
    if (editsAtLink === worlds.edits()) return;
    editsAtLink = undefined;
    const work = currentWork();
    if (JSON.stringify(work) === stored) return;
    if (autosave.save(work)) {
      stored = JSON.stringify(work);
      // A reload should now bring back the edits, and not the link.
      if (openedLink && openedLink === currentLink()) leaveLink();
      openedLink = "";
    } else if (worlds.edits() > 0) {
      warn("Autosave is off, as the browser’s storage is blocked or full. Use Save or Share.");
    }
  }

  /**
   * @param {Work} work
   * @param {(universe: Universe) => void} put
   */
  function restore({ shown, links }, put) {
    for (const link of Object.values(links)) {
      // What cannot be read now must not be overwritten.
      if (!player.touch(() => put(Universe.from_link(link)))) autosave.startAfresh();
    }
    player.touch(() => worlds.show(shown));
  }

  function openLink() {
    const link = currentLink();
    if (!link) return;
    player.touch(() => {
      const universe = Universe.from_link(link);
      closeDialogs();
      editsAtLink = undefined;
      worlds.open(universe);
      autosave.startAfresh();
      [openedLink, editsAtLink] = [link, worlds.edits()];
      const options = new URLSearchParams(link);
      player.emit("learn", wantedTool(options));
      if (wantsAutoplay(options)) player.setPlaying(true);
    });
  }

  if (autosave.earlier) restore(autosave.earlier, (universe) => worlds.adopt(universe));
  stored = JSON.stringify(currentWork());
  openLink();

  addEventListener("hashchange", () => {
    save();
    openLink();
  });
  player.on("progress", () => {
    clearTimeout(timer);
    // The first edit of a link's board cannot wait: when the page closes, the address is fixed.
    if (editsAtLink !== undefined) save();
    if (!player.isPlaying) timer = setTimeout(save, SETTLING_MS);
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);

  byId("earlier-dialog").addEventListener("opening", () => {
    save();
    const buttons = savedWork().map((work) => {
      const onclick = () => {
        closeDialogs();
        autosave.startAfresh();
        restore(work, (universe) => worlds.open(universe));
      };
      const title = catalogue.worlds.find(({ name }) => name === work.shown)?.title ?? work.shown;
      const when = new Date(work.savedAt).toLocaleString();
      return element("button", { type: "button", onclick }, element("b", {}, title), " ", when);
    });
    byId("earlier-work").replaceChildren(
      ...(buttons.length > 0 ? buttons : ["Nothing has been saved yet."]),
    );
  });
}
