import type { VNode } from "preact";
import { Universe } from "../../core/engine.js";
import { CommandButton, IconButton, useFocusFallback, usePlayer } from "../common/index.js";
import { copyByButton, pasteByButton } from "./clipboard.js";
import { selectAll } from "./selection.js";

/** The bar under the board while there is a selection or a stamp. */
export function EditBar(): VNode | null {
  const player = usePlayer();
  const { has_selection, has_stamp, summary } = player.view.tools;

  const removable = useFocusFallback(() => player.canvas);

  if (!has_selection && !has_stamp) return null;
  return (
    <div ref={removable} class="edit-bar">
      <p class="help">{summary ?? ""}</p>
      {has_selection && (
        <div ref={removable} id="selection-actions" role="group" aria-label="Selection">
          <IconButton icon="select-all" label="Select all" onClick={() => selectAll(player)} />
          <IconButton icon="cut" label="Cut" onClick={() => copyByButton(player, "cut")} />
          <IconButton icon="copy" label="Copy" onClick={() => copyByButton(player, "copy")} />
          <IconButton icon="paste" label="Paste" onClick={() => pasteByButton(player)} />
          <IconButton
            icon="randomize"
            label="Fill"
            title="Fill at random"
            onClick={() =>
              player.dispatch({ tool: { fill_selection: { seed: Universe.fresh_seed() } } })
            }
          />
          <CommandButton icon="delete" label="Delete" command={{ tool: "delete_selection" }} />
        </div>
      )}
      <div id="shape-actions" role="group" aria-label="Shape">
        <CommandButton
          icon="rotate"
          label="Rotate"
          title="Rotate (T)"
          command={{ tool: { turn: "clockwise" } }}
        />
        <CommandButton
          icon="flip"
          label="Flip"
          title="Flip (X)"
          command={{ tool: { turn: "flip" } }}
        />
        <CommandButton
          icon="step"
          label="Advance"
          title="Advance a generation by itself (A)"
          command={{ tool: "advance" }}
        />
      </div>
      {has_stamp && (
        <CommandButton
          ref={removable}
          icon="stamp"
          label="Place"
          title="Place (Enter, or click the board)"
          command={{ tool: "press_cursor" }}
        />
      )}
      <CommandButton
        id="done"
        icon="done"
        label="Done"
        title="Done (Escape)"
        command={{ tool: "dismiss" }}
      />
    </div>
  );
}
