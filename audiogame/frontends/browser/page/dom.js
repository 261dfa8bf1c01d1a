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
      widget.node.remove();
      this.#widgets.delete(key);
    }
    let next = this.node.firstChild;
    for (const [key, value] of wanted) {
      /** @type {Widget<Value> & {shown?: string}} */
      const widget = this.#widgets.get(key) ?? this.make(value);
      this.#widgets.set(key, widget);
      const shown = JSON.stringify(value);
      if (widget.shown !== shown) widget.show(value);
      widget.shown = shown;
      if (widget.node === next) next = next.nextSibling;
      else this.node.insertBefore(widget.node, next);
    }
    setAttribute(this.node, "hidden", values.length === 0);
  }
}
