// The fields of the note that an author has chosen.

import { catalogue } from "../../core/engine.js";
import { checkbox, element, labelled, setValue } from "../dom.js";
import { iconButton } from "../icons.js";

/** @import { Note } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {Player} player
 * @param {() => number} chosen
 * @param {{ finish: () => void, remove: () => void }} actions
 */
export function noteForm(player, chosen, { finish, remove }) {
  /** @param {(note: Note) => Partial<Note>} changes */
  function change(changes) {
    const note = player.view.notes[chosen()];
    if (note) player.dispatch({ note: { change: [chosen(), { ...note, ...changes(note) }] } });
  }
  const text = element("input", { type: "text", maxLength: catalogue.longest_note });
  text.oninput = () => change(() => ({ text: text.value }));
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    finish();
  });
  const whole = (/** @type {HTMLInputElement} */ { valueAsNumber }) =>
    Math.max(0, Math.round(Math.min(valueAsNumber || 0, Number.MAX_SAFE_INTEGER)));
  const from = element("input", { type: "number", min: "0" });
  from.onchange = () => change(() => ({ from: whole(from) }));
  const to = element("input", { type: "number", min: "0", placeholder: "the end" });
  to.onchange = () => change(() => ({ to: to.value ? whole(to) : null }));
  const pauses = checkbox("Pause here", (pauses) =>
    change(({ kind }) =>
      "caption" in kind ? { kind: { caption: { ...kind.caption, pauses } } } : {},
    ),
  );
  const aims = checkbox("Go to this view", (isAimed) =>
    player.dispatch({ note: { aim_caption: [chosen(), isAimed] } }),
  );
  const bin = iconButton("clear", "Delete the note", remove, "bare");
  const root = element(
    "div",
    { className: "note-form" },
    labelled("Text", text),
    labelled("From generation", from),
    labelled("Until", to),
    pauses.root,
    aims.root,
    bin,
  );

  /** @param {Note | undefined} note */
  function show(note) {
    root.hidden = !note;
    if (!note) return;
    const cue = "caption" in note.kind ? note.kind.caption : undefined;
    setValue(text, note.text);
    setValue(from, `${note.from}`);
    setValue(to, `${note.to ?? ""}`);
    pauses.root.hidden = aims.root.hidden = !cue;
    [pauses.input.checked, aims.input.checked] = [Boolean(cue?.pauses), Boolean(cue?.view)];
  }
  return { root, text, show };
}
