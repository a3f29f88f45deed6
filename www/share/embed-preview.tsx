import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../core/player.js";
import { CompactBoard } from "../embed/compact-board.js";
import type { CompactPlayer } from "../embed/compact-player.js";
import { appAddress } from "../ui/address.js";
import { classes, usePlayer } from "../ui/common/index.js";
import { choices } from "./shared-scene.js";

interface Props {
  options: string;
  onBoardChanged(): void;
}

interface Preview {
  compact: CompactPlayer;
  player: Player;
  firstSettings: Player["view"]["settings"];
}

/** The board as its readers will get it. Turning Explain or Predict on here does so for the author too. */
export function EmbedPreview({ options, onBoardChanged }: Props): VNode {
  const author = usePlayer();
  const [preview, setPreview] = useState<Preview>();
  const source = useCallback(() => author.universe.derive("for_readers"), []);
  const settings = preview?.player.view.settings;

  useLayoutEffect(() => {
    if (!preview || settings === preview.firstSettings) return;
    for (const { name, group } of author.view.spec.settings) {
      if (group.place !== "learn") continue;
      const isOn = preview.player.universe.get(name) === true;
      if (isOn === author.universe.get(name)) continue;
      author.dispatch((universe) => universe.set(name, isOn));
      preview.compact.setFromAuthor(name, `${isOn}`);
      onBoardChanged();
    }
  }, [settings]);

  return (
    <CompactBoard
      class={classes("embed-preview", { tall: choices.showsLearnTools.value })}
      role="group"
      aria-label="Preview"
      source={source}
      options={options}
      appAddress={appAddress()}
      isForAuthor
      onPlayer={(player, compact) =>
        setPreview({ compact, player, firstSettings: player.view.settings })
      }
    />
  );
}
