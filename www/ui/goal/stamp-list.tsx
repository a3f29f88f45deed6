import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Universe } from "../../core/engine.js";
import { IconButton } from "../common/index.js";

interface Props {
  stamps: string[];
  onChange(stamps: string[]): void;
}

/** The library's patterns that a student may stamp, and a menu that adds one. */
export function StampList({ stamps, onChange }: Props): VNode {
  const [library] = useState(() =>
    Universe.ask_static("cards")
      .map(({ name }) => name)
      .sort(),
  );
  const menu = useRef<HTMLSelectElement>(null);

  function remove(name: string): void {
    onChange(stamps.filter((other) => other !== name));
    menu.current?.focus();
  }

  return (
    <div class="stamp-list">
      <select
        aria-label="Add a stamp"
        ref={menu}
        value=""
        onChange={({ currentTarget }) => onChange([...new Set([...stamps, currentTarget.value])])}
      >
        <option value="">Add a stamp…</option>
        {library.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <div class="chips">
        {stamps.map((name) => (
          <IconButton
            key={name}
            icon="close"
            label={name}
            aria-label={`Remove the stamp ${name}`}
            onClick={() => remove(name)}
          />
        ))}
      </div>
    </div>
  );
}
