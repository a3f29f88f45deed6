import { useLayoutEffect, useState } from "preact/hooks";
import { randomize } from "../../core/actions.js";
import type { Player } from "../../core/player.js";
import { usePlayer } from "../common/index.js";
import { startPreset } from "../presets/presets.js";

const DESIGN_MS = 45_000;
export const FADE_MS = 1200;

/** Starts one new design after another while `isOn`. Returns whether the present one is fading out. */
export function useSlideshow(isOn: boolean): boolean {
  const player = usePlayer();
  const [isFading, setFading] = useState(false);
  useLayoutEffect(() => {
    setFading(false);
    if (!isOn) return;
    let timer = setTimeout(fadeOut, DESIGN_MS);
    function fadeOut(): void {
      setFading(true);
      timer = setTimeout(fadeIn, FADE_MS);
    }
    function fadeIn(): void {
      startNewDesign(player);
      setFading(false);
      timer = setTimeout(fadeOut, DESIGN_MS);
    }
    return () => clearTimeout(timer);
  }, [isOn]);
  return isFading;
}

function startNewDesign(player: Player): void {
  const { presets } = player.view.spec;
  const preset = presets[Math.floor(Math.random() * presets.length)];
  if (preset) startPreset(player, preset.name);
  else randomize(player);
}
