// Which page's board is out in the app to be edited. The browser tab keeps that through a reload.

import { readStored, writeStored } from "../../saved/storage.js";

const STORAGE_KEY = "lent-page";

interface EditedPage {
  /** The ids of the lesson and of the page. */
  lesson: string;
  page: number;
  heading: string;
}

export function editedPage(): EditedPage | undefined {
  const json = readStored(STORAGE_KEY, "sessionStorage");
  return json ? JSON.parse(json) : undefined;
}

export function setEditedPage(page: EditedPage | undefined): void {
  writeStored(STORAGE_KEY, page ? JSON.stringify(page) : "", "sessionStorage");
}
