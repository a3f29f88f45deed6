// Building and finding elements. Text always goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 */
export function button(label, onclick, className = "") {
  return element("button", { type: "button", onclick, className }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} small the small print under it
 * @param {() => void} onclick
 */
export function choiceButton(label, small, onclick) {
  return element("button", { type: "button", onclick }, element("b", {}, label), " ", small);
}

/**
 * @param {string} text
 * @param {HTMLElement} field
 */
export function labelled(text, field) {
  field.id ||= uniqueId();
  return element(
    "div",
    { className: "setting" },
    element("label", { htmlFor: field.id }, text),
    field,
  );
}

/**
 * @param {string} text
 * @param {(isOn: boolean) => void} [onChange]
 */
export function checkbox(text, onChange) {
  const input = element("input", { type: "checkbox", onchange: () => onChange?.(input.checked) });
  return { input, root: element("label", { className: "switch" }, input, text) };
}

/**
 * An element that index.html is known to have.
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [_type]
 */
export function byId(id, _type) {
  return /** @type {Type} */ (document.getElementById(id));
}

/** Every way in which use of the page can begin. */
const FIRST_USES = ["pointerdown", "click", "keydown", "change", "paste", "dragover", "drop"];

/** @param {() => void} callback called after the next frame, or before any input that comes sooner */
export function onceShownOrUsed(callback) {
  const waiting = new AbortController();
  const { signal } = waiting;
  signal.onabort = callback;
  for (const type of FIRST_USES)
    addEventListener(type, () => waiting.abort(), { capture: true, signal });
  requestAnimationFrame(() => setTimeout(() => waiting.abort()));
}

let lastId = 0;

export function uniqueId() {
  return `element-${++lastId}`;
}

/**
 * Rewriting equal text would make screen readers repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Rewriting an equal value would move the caret.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/** @type {Element | null} */
let clicked = null;

/** Starts telling focus that came by a click from focus that came by keyboard. */
export function watchClicks() {
  document.addEventListener("click", (event) => {
    if (event.detail > 0) clicked = document.activeElement;
  });
  document.addEventListener("focusin", () => {
    clicked = null;
  });
}

/** @param {Element} control */
export function wasClicked(control) {
  return control === clicked;
}

/**
 * Whether keys and pastes aimed at `target` are typing.
 * @param {EventTarget | null} target
 */
export function takesText(target) {
  const typed = "textarea, select, input:is([type=text], [type=number], [type=search])";
  return target instanceof Element && target.matches(typed);
}
