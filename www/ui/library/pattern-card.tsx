import type { VNode } from "preact";
import { catalogue } from "../../core/engine.js";
import type { Card } from "../../shim/protocol.js";
import { useApp } from "../app/app-context.js";
import { closeDialogs } from "../app/open-dialog.js";
import { Button, ThumbnailSvg, usePlayer } from "../common/index.js";
import { takeStamp } from "../selection/selection.js";

export function PatternCard({ card }: { card: Card }): VNode {
  const player = usePlayer();
  const { boards } = useApp();
  const { name, claim, sentence, credit, rule, thumbnail } = card;

  function open(): void {
    closeDialogs();
    boards.open(player.universe.derive({ library: name }));
  }

  async function stamp(): Promise<void> {
    const [life] = catalogue.worlds;
    if (player.view.spec.has_patterns || (await boards.showWorld(life.name)))
      takeStamp(player, { take_stamp: name });
  }

  return (
    <li>
      <ThumbnailSvg thumbnail={thumbnail} margin={1.25} minSpan={7} />
      <div>
        <h3>{name}</h3>
        <p class="claim">{rule ? `${claim}, in ${rule}` : claim}</p>
        <p>{sentence}</p>
        <small>{credit}</small>
      </div>
      <div class="card-actions">
        <Button icon="open" aria-label={`Open ${name}`} onClick={open}>
          Open
        </Button>
        <Button icon="stamp" aria-label={`Stamp ${name}`} onClick={stamp}>
          Stamp
        </Button>
      </div>
    </li>
  );
}
