import { element, setText } from "./dom.js";
import { cardFace } from "./faces.js";
import { itemsIn } from "./items.js";

/** A screen that is a heading and a list of controls. */
export class Menu {
  #title = element("h1");
  #items = itemsIn(element("ul", "entries"));
  node = element("div", "menu", this.#title, this.#items.node);

  /** @param {MenuView} view */
  constructor({ cover }) {
    if (!cover?.length) return;
    this.node.prepend(element("div", "cover", ...cover.map(cardFace)));
    this.node.classList.add("home");
  }

  /** @param {MenuView} view */
  show(view) {
    setText(this.#title, view.title);
    this.#title.classList.toggle("long", view.title.length > 40);
    this.#items.show(view.items);
  }
}
