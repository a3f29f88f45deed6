// Copying a field's text.

/**
 * Returns a sentence on how that went.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "The clipboard is blocked here. The text is selected: copy it with Ctrl+C or ⌘C.";
  }
}
