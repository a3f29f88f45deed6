import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../app/app-context.js";
import { Button, FileInput, usePlayer } from "../common/index.js";
import { backUp, restore } from "./backup-actions.js";

export function BackupButtons(): VNode {
  const player = usePlayer();
  const { autosave } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="save" onClick={() => backUp(player, autosave)}>
        Back up everything
      </Button>
      <Button icon="open" onClick={() => picker.current?.click()}>
        Restore a backup
      </Button>
      <FileInput ref={picker} onFiles={([file]) => restore(player, file)} />
    </>
  );
}
