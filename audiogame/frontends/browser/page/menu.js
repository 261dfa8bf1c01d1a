import { element, setText, WORDS } from "./dom.js";
import { cardFace } from "./faces.js";
import { itemsIn } from "./items.js";

/** A screen that is a heading and a list of controls. */
export class Menu {
  #title = element("h1");
  #items = itemsIn(element("ul", "entries"));
  #code = element("canvas", "code");
  node = element("div", "menu", this.#title, this.#code, this.#items.node);

  /** @param {MenuView} view */
  constructor({ cover }) {
    this.#code.setAttribute("role", "img");
    this.#code.setAttribute("aria-label", WORDS.code);
    if (!cover?.length) return;
    this.node.prepend(element("div", "cover", ...cover.map(cardFace)));
    this.node.classList.add("home");
  }

  /** @param {MenuView} view */
  show(view) {
    setText(this.#title, view.title);
    this.#title.classList.toggle("long", view.title.length > 40);
    this.#items.show(view.items);
    this.#draw(view.code ?? []);
  }

  /** @param {string[]} rows */
  #draw(rows) {
    this.#code.hidden = rows.length === 0;
    if (this.#code.hidden) return;
    this.#code.width = this.#code.height = rows.length;
    const pen = this.#code.getContext("2d");
    for (const [y, row] of rows.entries()) {
      for (const square of row.matchAll(/1/g)) pen?.fillRect(square.index, y, 1, 1);
    }
  }
}
