import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../app/app-context.js";
import { Button, Icon, usePlayer } from "../common/index.js";
import { backUp, restore } from "./backup-actions.js";

export function BackupButtons(): VNode {
  const player = usePlayer();
  const { autosave } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => backUp(player, autosave)}>
        <Icon name="save" />
        Back up everything
      </Button>
      <Button onClick={() => picker.current?.click()}>
        <Icon name="open" />
        Restore a backup
      </Button>
      <input
        type="file"
        ref={picker}
        hidden
        onChange={async ({ currentTarget: input }) => {
          if (input.files?.[0]) await restore(player, input.files[0]);
          input.value = "";
        }}
      />
    </>
  );
}
