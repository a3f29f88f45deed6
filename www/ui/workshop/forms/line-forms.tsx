import type { ComponentType, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Review } from "../../../shim/protocol.js";
import { IconButton, useChangeEffect } from "../../common/index.js";
import type { FormProps } from "./line-form.js";
import { RuleForm } from "./rule-form.js";
import { SliderForm } from "./slider-form.js";
import { StateForm } from "./state-form.js";
import { ZoneForm } from "./zone-form.js";

/** Each form, by the name of what it adds. */
const FORMS: Record<string, ComponentType<FormProps>> = {
  state: StateForm,
  rule: RuleForm,
  slider: SliderForm,
  zone: ZoneForm,
};

interface Props {
  /** What Rust makes of the text as it stands. */
  review(): Review;
  onAdd: FormProps["onAdd"];
}

/** Small forms that write lines of the language for those who do not know it yet, and their buttons. */
export function LineForms({ review, onAdd }: Props): VNode {
  const [open, setOpen] = useState<{ noun: string; review: Review } | undefined>();
  const opener = useRef<HTMLElement | null>(null);
  const Form = open && FORMS[open.noun];

  useChangeEffect(open, () => {
    if (!open) opener.current?.focus();
  });

  return (
    <>
      <div class="chips add-buttons">
        {Object.keys(FORMS).map((noun) => (
          <IconButton
            key={noun}
            icon="add"
            label={noun}
            title={`Add a ${noun}`}
            aria-label={`Add a ${noun}`}
            onClick={({ currentTarget }) => {
              opener.current = currentTarget;
              setOpen({ noun, review: review() });
            }}
          />
        ))}
      </div>
      {Form && (
        <Form
          title={`Add a ${open.noun}`}
          review={open.review}
          onAdd={onAdd}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
