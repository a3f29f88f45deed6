import type { VNode } from "preact";
import { randomize } from "../../core/actions.js";
import { DialogButton } from "../app/dialog-button.js";
import { closeDialogs } from "../app/open-dialog.js";
import { CommandButton, formatPercent, IconButton, usePlayer } from "../common/index.js";
import { Stepper } from "./stepper.js";

/** The commands at the top of the menu. */
export function RunCommands(): VNode {
  const player = usePlayer();
  const { view } = player;
  const isPlaying = view.player.is_playing;

  function startAnew(): void {
    randomize(player);
    closeDialogs();
  }

  return (
    <div class="choices">
      <IconButton icon="randomize" label="New simulation" data-first onClick={startAnew} />
      <CommandButton
        id="resume"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause the run" : "Resume the run"}
        title="Pause or resume"
        command={{ player: "toggle_play" }}
      />
      <div>
        <Stepper
          title="Initial population"
          names={["density"]}
          downLabel="Less population"
          upLabel="More population"
          format={([share]) => formatPercent(share)}
        />
        <Stepper
          title="Grid"
          names={["width", "height"]}
          downLabel="Smaller grid"
          upLabel="Larger grid"
          format={(sides) => sides.join(" × ")}
        />
        <Stepper
          title="Speed of generations"
          names={["speed"]}
          downLabel="Slower"
          upLabel="Faster"
          format={() => view.speeds.reading}
        />
      </div>
      <DialogButton dialog="my-boards" icon="history" label="My boards" />
    </div>
  );
}
