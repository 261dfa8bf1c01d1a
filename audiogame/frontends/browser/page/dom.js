// Making elements and keeping them up to date. Words only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} The page's few fixed words, which the game sent ahead. */
export const WORDS = JSON.parse(document.body.dataset.words ?? "{}");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * One of the drawings that the page came with.
 * @param {string} name
 * @param {string} className
 */
export function drawing(name, className) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", className);
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return picture;
}

/**
 * Set an attribute, or remove it if there is no value. It is not touched if it is right already.
 * @param {Element} target
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
export function setAttribute(target, name, value) {
  if (!value) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/**
 * Set an element's words, unless it has them already.
 * @param {Element} target
 * @param {string} words
 */
export function setText(target, words) {
  if (target.textContent !== words) target.textContent = words;
}

/** How long an element that had the focus stays, unseen, after it has gone. */
const LINGER = 2_000;

/**
 * Remove an element. A control in it that has the focus lingers alone, or Orca would not say where
 * the focus goes.
 * @param {Element} node
 */
export function retire(node) {
  const control = document.activeElement;
  if (!control || !node.contains(control)) return node.remove();
  node.classList.add("gone");
  control.setAttribute("tabindex", "-1");
  control.removeAttribute("data-id");
  if (control.matches("[role=group]")) control.replaceChildren();
  for (let kept = control; kept !== node && kept.parentElement; kept = kept.parentElement) {
    for (const other of [...kept.parentElement.children]) {
      const namesIt = kept === control && other.matches("label, .help");
      if (other !== kept && !namesIt) other.remove();
    }
  }
  setTimeout(() => node.remove(), LINGER);
}

/**
 * @template Value
 * @typedef {{node: HTMLElement, show: (value: Value) => void}} Widget
 */

/**
 * A list of widgets that is updated in place, so that a screen reader keeps its position.
 * @template Value
 */
export class Rows {
  /** @type {Map<string, Widget<Value> & {shown?: string}>} */
  #widgets = new Map();

  /**
   * @param {HTMLElement} node
   * @param {(value: Value, place: number) => string} keyOf
   * @param {(value: Value) => Widget<Value>} make
   */
  constructor(node, keyOf, make) {
    this.node = node;
    this.keyOf = keyOf;
    this.make = make;
  }

  /** @param {Value[]} values */
  show(values) {
    const wanted = new Map(values.map((value, place) => [this.keyOf(value, place), value]));
    for (const [key, widget] of this.#widgets) {
      if (wanted.has(key)) continue;
      retire(widget.node);
      this.#widgets.delete(key);
    }
    let next = this.node.firstElementChild;
    for (const [key, value] of wanted) {
      /** @type {Widget<Value> & {shown?: string}} */
      const widget = this.#widgets.get(key) ?? this.make(value);
      this.#widgets.set(key, widget);
      const shown = JSON.stringify(value);
      if (widget.shown !== shown) widget.show(value);
      widget.shown = shown;
      while (next?.classList.contains("gone")) next = next.nextElementSibling;
      if (widget.node === next) next = next.nextElementSibling;
      else this.node.insertBefore(widget.node, next);
    }
    this.node.classList.toggle("empty", values.length === 0);
  }
}
