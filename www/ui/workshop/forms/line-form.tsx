import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { device } from "../../../core/device.js";
import type { Review } from "../../../shim/protocol.js";
import { asSentence, Button } from "../../common/index.js";

/** What each form is given, and hands on to its `LineForm`. */
export interface FormProps {
  title: string;
  /** What Rust made of the text when the form was opened. */
  review: Review;
  /** Throws if one of the lines has a mistake. */
  onAdd(lines: string[]): void;
  onClose(): void;
}

type Props = FormProps & { lines: string[]; children: ComponentChildren };

/** The frame of a form: its title, a preview of the lines that it will write, Cancel and Add. */
export function LineForm({ title, lines, onAdd, onClose, children }: Props): VNode {
  const ref = useRef<HTMLFormElement>(null);
  const [mistake, setMistake] = useState("");

  useLayoutEffect(() => {
    const form = ref.current as HTMLFormElement;
    // A phone's keyboard would cover the rest of the form.
    (device().is_touch_screen ? form : (form.elements[0] as HTMLElement)).focus();
  }, []);

  function add(event: Event): void {
    event.preventDefault();
    try {
      onAdd(lines);
      onClose();
    } catch (error) {
      setMistake(`${asSentence((error as Error).message)}.`);
    }
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onClose();
  }

  return (
    <form
      ref={ref}
      class="line-form"
      aria-label={title}
      tabIndex={-1}
      noValidate
      onInput={() => setMistake("")}
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={closeOnEscape}
    >
      <h3>{title}</h3>
      <div class="fields">
        {children}
        <output aria-label="It will write" aria-live="off" translate={false}>
          {lines.join("\n")}
        </output>
      </div>
      <p class="mistake" role="alert">
        {mistake}
      </p>
      <div class="chips">
        <Button onClick={onClose}>Cancel</Button>
        {/* A sandboxed frame may not submit forms, even to a script, but Enter still clicks this. */}
        <button type="submit" class="primary" onClick={add}>
          Add
        </button>
      </div>
    </form>
  );
}
