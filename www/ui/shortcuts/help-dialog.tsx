import { Fragment, type VNode } from "preact";
import { Dialog, Switch } from "../common/index.js";
import { setUsesSingleKeys, usesSingleKeys } from "./connect-shortcuts.js";
import { SHORTCUTS } from "./shortcuts.js";

export function HelpDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="Keys and gestures" onClose={onClose}>
      <p>
        In Conway’s Life, a live cell with two or three live neighbours lives on, and a dead cell
        with exactly three comes to life. Every other cell is dead in the next generation.
      </p>
      <dl class="keys">
        {SHORTCUTS.map(([keys, meaning]) => (
          <Fragment key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
      <Switch
        label="Single-key shortcuts"
        isOn={usesSingleKeys.value}
        onChange={setUsesSingleKeys}
      />
    </Dialog>
  );
}
