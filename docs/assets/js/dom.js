// Building elements. Text always goes in as text, never as HTML.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {{ length: number, [at: number]: Child }} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  const flat = /** @type {unknown[]} */ (children).flat(8);
  return flat.filter((child) => child || child === 0).map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @param {string} tag With classes, as in "p.note.house".
 * @param {Attributes} attributes A function is an event listener; false and null are left out.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, /** @type {EventListener} */ (value));
    else if (key.startsWith("aria-") && value != null) element.setAttribute(key, String(value));
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} key Identifies the button between redraws, so that it keeps the focus.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Attributes} attributes
 */
export function button(key, label, click, attributes = {}) {
  return h("button", { type: "button", "data-key": key, click, ...attributes }, label);
}

/** An element that the page is known to have. @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Replaces an element's content. The focus stays on the same button, or else moves to the next thing to do.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = element.contains(focused);
  element.replaceChildren(...nodes(children));
  if (!hadFocus) return;
  const usable = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[data-key]:not(:disabled)")]);
  const next =
    usable.find((each) => each.dataset.key === focused.dataset.key) ?? usable.find((each) => "next" in each.dataset);
  if (!next) element.tabIndex = -1;
  moveFocus(next ?? element, focused.dataset.key);
}

/** The page scrolls only to show a keyboard's user a control that is new to them. @param {HTMLElement} to @param {string} [from] A key. */
export function moveFocus(to, from) {
  to.focus({ preventScroll: true });
  if (to.dataset.key && to.dataset.key !== from && to.matches(":focus-visible"))
    to.scrollIntoView({ block: "nearest" });
}

/** @param {string} id @param {string} text Unchanged text is left alone, so that it is not announced again. */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Hands a file to the browser's downloads. @param {Blob} file @param {string} name */
export function saveAs(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {number} last @param {number} first */
export function upTo(last, first = 1) {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function checkbox(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, "data-key": label, change: () => change(!checked) });
  return h("label.check", {}, box, label);
}

/** @param {string} label @param {string} name @param {[string | number, string][]} options @param {unknown} chosen */
export function choice(label, name, options, chosen) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("label", {}, label, h("select", { name }, items));
}

/** @param {string} label @param {string} name @param {number | string} value */
export function numberField(label, name, value) {
  return h(
    "label",
    {},
    label,
    h("input", { name, value, type: "number", inputmode: "numeric", min: 1, required: true }),
  );
}
