import type { Ref, VNode } from "preact";

interface Props {
  /** A `click()` on the element shows the browser's file picker. */
  ref: Ref<HTMLInputElement>;
  id?: string;
  multiple?: boolean;
  onFiles(files: File[]): Promise<void>;
}

/** A hidden file field. It must stay rendered while the user chooses. */
export function FileInput({ onFiles, ...props }: Props): VNode {
  async function takeFiles(input: HTMLInputElement): Promise<void> {
    if (input.files?.length) await onFiles([...input.files]);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  }

  return (
    <input {...props} type="file" hidden onChange={(event) => takeFiles(event.currentTarget)} />
  );
}
