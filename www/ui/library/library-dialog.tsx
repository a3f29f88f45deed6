import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Universe } from "../../core/engine.js";
import { Button, Dialog } from "../common/index.js";
import { PatternCard } from "./pattern-card.js";

const ALL_KINDS = "All";

// The search, the kind and the place in the list outlast the dialog.
const search = signal("");
const chosenKind = signal(ALL_KINDS);
let scrollTop = 0;

/** Computed when it is first read, as the engine must have started. */
const allCards = computed(() => Universe.ask_static("cards"));
const foundCards = computed(() => {
  const names = Universe.ask_static({ search: { text: search.value } });
  const isOfKind = (kind: string) => [ALL_KINDS, kind].includes(chosenKind.value);
  return allCards.value.filter(({ name, kind }) => names.includes(name) && isOfKind(kind));
});

/** The pattern library: cards to search, open and stamp. */
export function LibraryDialog({ onClose }: { onClose(): void }): VNode {
  const list = useRef<HTMLUListElement>(null);
  const kinds = [ALL_KINDS, ...new Set(allCards.value.map(({ kind }) => kind))];
  const cards = foundCards.value;

  useLayoutEffect(() => list.current?.scrollTo(0, scrollTop), [cards]);

  function filter(text: string, kind: string): void {
    search.value = text;
    chosenKind.value = kind;
    scrollTop = 0;
  }

  return (
    <Dialog title="Patterns" class="library" onClose={onClose}>
      <div class="pair">
        <input
          type="search"
          aria-label="Search"
          placeholder="Name, period or discoverer"
          data-first
          value={search.value}
          onInput={({ currentTarget }) => filter(currentTarget.value, ALL_KINDS)}
        />
        <p class="help" aria-live="polite">
          {cards.length || "No"} {cards.length === 1 ? "pattern" : "patterns"}
        </p>
      </div>
      <div class="chips" role="group" aria-label="Kinds">
        {kinds.map((kind) => (
          <Button
            key={kind}
            aria-pressed={kind === chosenKind.value}
            onClick={() => filter(search.value, kind)}
          >
            {kind}
          </Button>
        ))}
      </div>
      <ul
        ref={list}
        class="cards"
        onScroll={({ currentTarget }) => {
          scrollTop = currentTarget.scrollTop;
        }}
      >
        {cards.map((card) => (
          <PatternCard key={card.name} card={card} />
        ))}
      </ul>
    </Dialog>
  );
}
