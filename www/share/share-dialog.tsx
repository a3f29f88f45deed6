import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Writing } from "../core/engine.js";
import { useApp } from "../ui/app/app-context.js";
import { copyField } from "../ui/clipboard.js";
import { Button, Dialog, usePlayer } from "../ui/common/index.js";
import { saveFile } from "../ui/save/save-file.js";
import { ChoiceSwitch } from "./choice-switch.js";
import { EmbedSection } from "./embed-section.js";
import { LinkCautions } from "./link-cautions.js";
import { choices, downloadPage, sharedScene } from "./shared-scene.js";

export function ShareDialog({ onClose }: { onClose(): void }): VNode {
  const player = usePlayer();
  const { writing } = useApp();
  const linkField = useRef<HTMLInputElement>(null);
  const scene = useSignal("");
  const shared = sharedScene(player, scene.value);

  async function writeScene(): Promise<void> {
    scene.value = "";
    const bytes = await writing.run("Making the link", () => new Writing(player.universe, "link"));
    if (bytes) scene.value = new TextDecoder().decode(bytes);
  }

  async function copyLink(): Promise<void> {
    if (linkField.current) player.notices.showNews(await copyField(linkField.current));
  }

  useLayoutEffect(() => {
    player.dispatch({ player: "pause" });
    choices.showsLearnTools.value = player.view.learn_bar.is_open;
    writeScene();
    return () => writing.cancel();
  }, []);

  return (
    <Dialog title="Share this scene" class="wide" onClose={onClose}>
      <div class="setting">
        <label for="share-link">Link</label>
        <div class="pair">
          <input type="text" id="share-link" ref={linkField} readOnly value={shared.link} />
          <Button icon="copy" class="primary" disabled={!shared.link} onClick={copyLink}>
            Copy link
          </Button>
        </div>
        <p class="help">The link holds the whole scene. Nothing is sent to a server.</p>
        <LinkCautions linkLength={shared.linkLength} />
      </div>
      <div class="switch-row">
        <ChoiceSwitch label="Autoplay" choice={choices.autoplays} />
        <ChoiceSwitch label="Show the learning tools" choice={choices.showsLearnTools} />
      </div>
      <div class="chips">
        <Button icon="save" onClick={() => saveFile(player, writing, "scene")}>
          Scene file
        </Button>
        <Button
          icon="save"
          disabled={!shared.isReady}
          onClick={() => downloadPage(player, shared.appFragment)}
        >
          The whole app as one file
        </Button>
      </div>
      <EmbedSection shared={shared} onBoardChanged={writeScene} />
    </Dialog>
  );
}
