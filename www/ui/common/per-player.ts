import type { Player } from "../../core/player.js";
import { usePlayer } from "./player-context.js";

/** Makes a hook for a value that all components of one player share, and that outlives them. */
export function perPlayer<Value>(create: () => Value): () => Value {
  const values = new WeakMap<Player, Value>();
  return () => {
    const player = usePlayer();
    if (!values.has(player)) values.set(player, create());
    return values.get(player) as Value;
  };
}
