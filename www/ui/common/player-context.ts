import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Player } from "../../core/player.js";

export const PlayerContext = createContext<Player | undefined>(undefined);

/** The player whose controls this component is part of: the app's, or a compact player's. */
export function usePlayer(): Player {
  return useContext(PlayerContext) as Player;
}
