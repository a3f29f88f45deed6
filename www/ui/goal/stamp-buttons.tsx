import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CommandButton, IconButton, usePlayer } from "../common/index.js";

/** A button for each of a student's stamps, with Rotate and Flip for the one in hand. */
export function StampButtons({ names }: { names: string[] }): VNode {
  const { view, dispatch, canvas } = usePlayer();
  const [lastTaken, setLastTaken] = useState("");
  const { has_stamp } = view.tools;
  const isHeld = (name: string) => has_stamp && name === lastTaken;

  function toggle(name: string): void {
    setLastTaken(name);
    dispatch({ tool: isHeld(name) ? "switch_to_pen" : { take_stamp: name } });
    dispatch({ player: { set_drawing: true } });
    if (!isHeld(name)) canvas.focus({ preventScroll: true });
  }

  return (
    <div class="stamps" role="group" aria-label="Stamps">
      {names.map((name) => (
        <IconButton
          key={name}
          icon="stamp"
          label={name}
          aria-pressed={isHeld(name)}
          onClick={() => toggle(name)}
        />
      ))}
      <CommandButton
        icon="rotate"
        label="Rotate"
        disabled={!has_stamp}
        command={{ tool: { turn: "clockwise" } }}
      />
      <CommandButton
        icon="flip"
        label="Flip"
        disabled={!has_stamp}
        command={{ tool: { turn: "flip" } }}
      />
    </div>
  );
}
