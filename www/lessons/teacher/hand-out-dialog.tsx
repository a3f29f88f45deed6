import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { AddressCautions } from "../../share/address-cautions.js";
import { LONGEST_ADDRESS } from "../../ui/address.js";
import { copyField } from "../../ui/clipboard.js";
import {
  ChoiceButton,
  FormDialog,
  IconButton,
  Labelled,
  usePlayer,
} from "../../ui/common/index.js";
import { download } from "../../ui/download.js";
import type { HandOut } from "./hand-out.js";

export function HandOutDialog({ handOut, onClose }: { handOut: HandOut; onClose(): void }): VNode {
  const player = usePlayer();
  const field = useRef<HTMLInputElement>(null);
  const { title, link, lessonFile, hasSolutions, webPage, scormZip } = handOut;
  const usableLink = link.length <= LONGEST_ADDRESS ? link : "";

  const copyLink = async () =>
    player.notices.showNews(await copyField(field.current as HTMLInputElement));
  const save = (contents: BlobPart, extension: string) =>
    download(player, new Blob([contents]), `${title}.${extension}`);

  return (
    <FormDialog title="Hand out" onClose={onClose}>
      <div class="pair bottom">
        <Labelled label="Link">
          <input type="text" ref={field} readOnly value={usableLink} />
        </Labelled>
        <IconButton
          icon="copy"
          label="Copy link"
          class="primary"
          disabled={!usableLink}
          onClick={copyLink}
        />
      </div>
      <AddressCautions
        linkLength={link.length}
        adviceIfLong="A file is safer."
        offlineFile="web page"
      />
      <div class="choices">
        <ChoiceButton label="Web page" onClick={() => save(webPage(), "html")}>
          One file that works offline.
        </ChoiceButton>
        <ChoiceButton label="SCORM" onClick={() => save(scormZip(), "zip")}>
          For Moodle and other platforms. It reports the score.
        </ChoiceButton>
        <ChoiceButton label="Lesson file" onClick={() => save(lessonFile, "lesson")}>
          Your own copy. {hasSolutions ? "It alone holds your solutions." : "It has no solutions."}
        </ChoiceButton>
      </div>
    </FormDialog>
  );
}
