// A course platform that has opened this page from a SCORM 1.2 package.

/** @import { Locker } from "./homework.js" */
/**
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

const ROOM = 4096;
/** A commit may be a request that blocks the page, so strokes wait for a lull. */
const LULL_MS = 2000;

/** @returns {Locker | undefined} */
export function platformLocker() {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (!api || `${api.LMSInitialize("")}` !== "true") return undefined;
  let text = api.LMSGetValue("cmi.suspend_data");
  let reported = "";
  let timer = 0;

  const commit = () => `${api.LMSCommit("")}` === "true";
  const finish = () => {
    clearTimeout(timer);
    commit();
    api.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
  api.LMSSetValue("cmi.core.exit", "suspend");

  return {
    room: ROOM,
    student: api.LMSGetValue("cmi.core.student_name"),
    read: () => text,
    write(latest, { percent, status }) {
      text = latest;
      const values = {
        "cmi.suspend_data": text,
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": `${percent}`,
        "cmi.core.lesson_status": status,
      };
      const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, value));
      const isNews = reported !== `${percent} ${status}`;
      reported = `${percent} ${status}`;
      clearTimeout(timer);
      if (!isNews) timer = setTimeout(commit, LULL_MS);
      return (!isNews || commit()) && answers.every((answer) => `${answer}` === "true");
    },
  };
}

/**
 * @param {(Window & { API?: Api }) | undefined} frame
 * @returns {Api | undefined}
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another site may still lie within the platform's.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}
