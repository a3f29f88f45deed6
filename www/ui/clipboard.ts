/** Copies a field's text, and returns a sentence that tells the user how that went. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "The clipboard is blocked here. The text is selected: copy it with Ctrl+C or ⌘C.";
  }
}
