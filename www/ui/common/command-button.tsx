import type { ComponentProps, VNode } from "preact";
import type { Command } from "../../shim/protocol.js";
import { IconButton } from "./icon-button.js";
import { usePlayer } from "./player-context.js";

type Props = Omit<ComponentProps<typeof IconButton>, "command"> & { command: Command };

/** An `IconButton` that dispatches one command. */
export function CommandButton({ command, ...props }: Props): VNode {
  const { dispatch } = usePlayer();
  return <IconButton {...props} onClick={() => dispatch(command)} />;
}
