// What a Rules panel shares with the button that shows it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createRef } from "preact";

export class RulesPanelState {
  readonly isOpen: ReadonlySignal<boolean>;
  readonly button = createRef<HTMLButtonElement>();
  /** Undefined until the user opens or closes the panel. */
  readonly choice = signal<boolean | undefined>();

  /** `opensAtFirst` is asked once, when a world with rules is first shown. */
  constructor(opensAtFirst: () => boolean) {
    this.isOpen = computed(() => this.choice.value ?? opensAtFirst());
  }

  toggle(): void {
    this.choice.value = !this.isOpen.value;
  }
}

/** On a smaller screen the panel would take most of the board's room. */
const LARGE_SCREEN =
  "(width >= 46rem) and (height > 30rem) and ((width >= 54rem) or (orientation: landscape))";

export const appRulesPanel = new RulesPanelState(() => matchMedia(LARGE_SCREEN).matches);
