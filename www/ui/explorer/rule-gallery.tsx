import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Universe } from "../../core/engine.js";
import { nextTask } from "../../shim/next-task.js";
import type { NamedRule, Thumbnail } from "../../shim/protocol.js";
import { Button, ThumbnailSvg, usePlayer } from "../common/index.js";
import { byFamily, playRule } from "./named-rules.js";

interface Props {
  rules: NamedRule[];
  /** The board's rule, if it has a name. */
  present: NamedRule | undefined;
  isOpen: boolean;
}

/** The named rules as pictures. They are made one at a time, and kept while the gallery is closed. */
export function RuleGallery({ rules, present, isOpen }: Props): VNode | null {
  const player = usePlayer();
  const root = useRef<HTMLDivElement>(null);
  const [thumbnails, setThumbnails] = useState<Record<string, Thumbnail>>({});
  const missing = isOpen ? rules.find(({ name }) => !thumbnails[name])?.name : undefined;

  useLayoutEffect(() => {
    if (!missing) return;
    nextTask().then(() => {
      const thumbnail = Universe.ask_static({ rule_thumbnail: { name: missing } });
      setThumbnails((made) => ({ ...made, [missing]: thumbnail }));
    });
  }, [missing]);

  useLayoutEffect(() => {
    root.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  if (!isOpen) return null;
  return (
    <div ref={root}>
      <div class="rule-gallery" role="group" aria-label="Named rules">
        {byFamily(rules).map(([family, members]) => (
          <Fragment key={family}>
            <p>{family}</p>
            {members.map(({ name, sentence, notation }) => (
              <Button
                key={name}
                title={sentence}
                aria-current={notation === present?.notation}
                onClick={({ currentTarget }) => playRule(player, name, currentTarget)}
              >
                {thumbnails[name] ? (
                  <ThumbnailSvg thumbnail={thumbnails[name]} />
                ) : (
                  <span class="thumbnail" />
                )}
                <span>{name}</span>
              </Button>
            ))}
          </Fragment>
        ))}
      </div>
      <p>{present?.sentence ?? ""}</p>
    </div>
  );
}
