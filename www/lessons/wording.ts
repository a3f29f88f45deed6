// Words that several of the lessons' dialogs share.

export const UNTITLED = "Untitled lesson";
export const NO_PAGES = "This lesson has no pages yet.";

export function shownTitle(title: string): string {
  return title || UNTITLED;
}
