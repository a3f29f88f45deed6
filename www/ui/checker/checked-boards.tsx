import type { VNode } from "preact";
import type { Verdict } from "../../shim/protocol.js";
import { BadgeKey } from "../learn/badge-key.js";
import { BoardPicture } from "./board-picture.js";

/** The starting board and the program's output as the checker read them, with the wrong cells marked. */
export function CheckedBoards({ verdict: { boards, checked } }: { verdict: Verdict }): VNode {
  return (
    <div>
      <div class="read-boards">
        {boards.map((board) => (
          <figure key={board.caption}>
            <BoardPicture board={board} />
            <figcaption>
              {board.caption}
              <span class="help">{board.legend && `Read with ${board.legend}.`}</span>
            </figcaption>
          </figure>
        ))}
      </div>
      <div class="mark-keys">
        {checked.missing > 0 && <BadgeKey kind="missed" label="Missing" />}
        {checked.extra > 0 && <BadgeKey kind="wrong" label="Too many" />}
      </div>
    </div>
  );
}
