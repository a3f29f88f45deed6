import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialogs } from "../app/open-dialog.js";
import { Button, usePlayer } from "../common/index.js";
import { paintPreset } from "./preset-pictures.js";
import { startPreset } from "./presets.js";

/** A card for each of the world's presets. Their pictures are made once the list is in view. */
export function PresetCards(): VNode {
  const player = usePlayer();
  const { spec, preferences } = player.view;
  const list = useRef<HTMLUListElement>(null);

  useLayoutEffect(() => {
    const element = list.current as HTMLUListElement;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      for (const [index, canvas] of element.querySelectorAll("canvas").entries()) {
        if (!canvas.isConnected) return;
        await paintPreset(canvas, spec.name, spec.presets[index], preferences.is_dark);
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [spec.name, preferences.is_dark]);

  function start(name: string): void {
    closeDialogs();
    // A Workshop example brings other rules, which the user should read before they run.
    if (spec.rules_text) player.dispatch({ player: "pause" });
    startPreset(player, name);
  }

  return (
    <ul class="examples" ref={list}>
      {spec.presets.map(({ name, help }) => (
        <li key={`${spec.name} ${name} ${preferences.is_dark}`}>
          <Button title={help} onClick={() => start(name)}>
            <canvas />
            <b>{name}</b> <small>{help}</small>
          </Button>
        </li>
      ))}
    </ul>
  );
}
