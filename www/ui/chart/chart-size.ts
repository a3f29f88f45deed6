// Whether the app's chart is in the panel, or enlarged under the board.

import { signal } from "@preact/signals";

export const isChartLarge = signal(false);
