import { signal } from "@preact/signals";

export interface FullScreenOptions {
  /** Whether new designs are offered. Without this, the world decides. */
  hasSlideshow?: boolean;
  /** Whether the board has just been made, and should take its size from the screen. */
  fitsNewBoard?: boolean;
}

/** Defined while the board is in full screen. */
export const fullScreen = signal<FullScreenOptions | undefined>();

export function enterFullScreen(options: FullScreenOptions = {}): void {
  fullScreen.value = options;
}

export function leaveFullScreen(): void {
  fullScreen.value = undefined;
}
