// Shows a lesson over the whole app, and keeps the address in step so that a reload comes back to it.

import { request } from "../../core/lesson-requests.js";
import { browserLocker } from "../../saved/homework.js";
import { LONGEST_ADDRESS, leaveLink, linkedLesson } from "../address.js";
import { closeDialogs } from "../dialogs.js";
import { element } from "../dom.js";
import { iconButton } from "../icons.js";
import { mountReader } from "./reader.js";
import { lessonNamed, titleOf } from "./shelf.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @import { Stage } from "../../embed/stage.js" */
/** @import { Visit } from "./reader.js" */

export class Theatre {
  #player;
  #Stage;
  #teach;
  /** @type {HTMLDialogElement | undefined} the one that the address has opened */
  #linked;

  /**
   * @param {Player} player
   * @param {typeof Stage} BoardStage
   * @param {(lesson: Lesson) => void} teach opens a lesson for a teacher
   */
  constructor(player, BoardStage, teach) {
    this.#player = player;
    this.#Stage = BoardStage;
    this.#teach = teach;
    addEventListener("hashchange", () => this.#followAddress());
    this.#followAddress();
  }

  /** @param {string} name as a link has it */
  playNamed(name) {
    if (name === linkedLesson()) this.#followAddress();
    else location.hash = `lesson=${name}`;
  }

  /** @param {Lesson} lesson */
  async play(lesson) {
    const name = await request({ link: lesson });
    if (name.length < LONGEST_ADDRESS) this.playNamed(name);
    else this.#playForStudent(lesson);
  }

  /**
   * Over whatever is open, which is there again afterwards.
   * @param {Visit} visit
   * @param {HTMLElement[]} buttons
   */
  show(visit, buttons = []) {
    if (visit.lesson.pages.length === 0) throw new Error("This lesson has no pages yet.");
    const dialog = element("dialog", { className: "course", ariaLabel: titleOf(visit.lesson) });
    const close = iconButton("close", "Close the lesson", () => dialog.close(), "bare");
    this.#player.setPlaying(false);
    document.body.append(dialog);
    const leave = mountReader(dialog, visit, this.#Stage, [...buttons, close]);
    // The app would open what is pasted or dropped, and so close the lesson.
    for (const type of ["paste", "drop"])
      dialog.addEventListener(type, (event) => event.stopPropagation());
    dialog.addEventListener("drop", (event) => event.preventDefault());
    dialog.addEventListener("close", () => {
      leave();
      dialog.remove();
    });
    dialog.showModal();
    dialog.querySelector("h2")?.focus();
    return dialog;
  }

  /**
   * The same, with an entry of its own in the browser's history, so that Back closes it.
   * @param {Visit} visit
   */
  preview(visit) {
    const dialog = this.show(visit);
    const leave = () => history.back();
    history.pushState(history.state, "");
    dialog.addEventListener("close", leave);
    const close = () => {
      dialog.removeEventListener("close", leave);
      dialog.close();
    };
    addEventListener("popstate", close, { once: true });
  }

  async #followAddress() {
    const [name, old] = [linkedLesson(), this.#linked];
    this.#linked = undefined;
    old?.close();
    if (!name) return;
    try {
      const lesson = await lessonNamed(name);
      if (name === linkedLesson() && !this.#linked) this.#playForStudent(lesson);
    } catch (error) {
      leaveLink();
      this.#player.notices.showError(
        `Could not open this lesson: ${/** @type {Error} */ (error).message}`,
      );
    }
  }

  /** @param {Lesson} lesson */
  #playForStudent(lesson) {
    closeDialogs();
    const teach = iconButton("learn", "For teachers", () => this.#teach(lesson), "bare");
    const dialog = this.show({ lesson, locker: browserLocker(lesson) }, [teach]);
    this.#linked = dialog;
    dialog.addEventListener("close", () => {
      if (this.#linked !== dialog) return;
      this.#linked = undefined;
      if (linkedLesson()) leaveLink();
    });
  }
}
