import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button, Labelled, usePlayer } from "../ui/common/index.js";
import { ChoiceSwitch } from "./choice-switch.js";
import { EmbedPreview } from "./embed-preview.js";
import { choices, downloadPage, type SharedScene } from "./shared-scene.js";
import { SnippetField } from "./snippet-field.js";

const isUnfolded = signal(true);

interface Props {
  shared: SharedScene;
  /** Called when a choice made in the preview has changed the author's board. */
  onBoardChanged(): void;
}

/** The part of Share that puts a compact player on another site. */
export function EmbedSection({ shared, onBoardChanged }: Props): VNode {
  const player = usePlayer();
  return (
    <details
      class="group"
      open={isUnfolded.value}
      onToggle={({ currentTarget }) => {
        isUnfolded.value = currentTarget.open;
      }}
    >
      <summary>Embed in a course site</summary>
      <div class="embedding">
        {isUnfolded.value && (
          <EmbedPreview options={shared.playerOptions} onBoardChanged={onBoardChanged} />
        )}
        <div class="settings">
          <Labelled label="Controls shown">
            <select
              value={choices.controls.value}
              onChange={({ currentTarget }) => {
                choices.controls.value = currentTarget.value;
              }}
            >
              <option value="none">None</option>
              <option value="transport">Transport</option>
              <option value="all">All</option>
            </select>
          </Labelled>
          <ChoiceSwitch label="Readers may draw" choice={choices.mayDraw} />
          {player.view.spec.rules_text && (
            <ChoiceSwitch label="Readers may edit the rules" choice={choices.mayEditRules} />
          )}
          <SnippetField
            kind="iframe"
            label="Iframe, for Canvas, Moodle and most sites"
            text={shared.iframe}
          />
          <SnippetField
            kind="element"
            label="Element, for pages that allow scripts"
            text={shared.element}
          />
          <div class="chips">
            <Button
              icon="save"
              disabled={!shared.isReady}
              onClick={() => downloadPage(player, shared.embedFragment)}
            >
              HTML file that works offline
            </Button>
          </div>
          <p class="help">
            Try the preview as a reader would. Of what you change in it, only Explain and Predict
            are shared.
          </p>
        </div>
      </div>
    </details>
  );
}
