import type { VNode } from "preact";
import { useApp } from "../app/app-context.js";
import { asSentence } from "../common/index.js";

/** Stays above the board for as long as some work is not being saved. */
export function UnsavedWarning(): VNode | null {
  const error = useApp().autosave.error.value;
  if (!error) return null;
  return (
    <p class="unsaved" role="status">
      Your work is not being saved. {causeOf(error)}
    </p>
  );
}

function causeOf(error: Error): string {
  if (error.name === "QuotaExceededError")
    return "The browser’s storage is full: delete some of My boards, or use Save.";
  if (error instanceof DOMException) return "The browser’s storage is blocked: use Save or Share.";
  return `${asSentence(error.message)}.`;
}
