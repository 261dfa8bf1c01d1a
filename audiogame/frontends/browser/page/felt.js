// The cards on the felt. The game may tell of several plays at once, so they are laid down here one
// at a time, and a finished trick stays long enough to be seen. Nothing that is heard waits for it.

import { element, setAttribute } from "./dom.js";
import { cardFace } from "./faces.js";

const BETWEEN_CARDS = 380;
const TRICK_STAYS = 1300;
const SWEEP = 300;

export class Felt {
  /** @type {number | null} The trick that is shown. */
  #number = null;
  /** @type {Map<number, string>} Its cards so far, by place. */
  #laid = new Map();
  /** @type {TableView | null} */
  #view = null;
  #timer = 0;
  #hasRested = false;

  /**
   * @param {HTMLElement} table The element whose classes tell the style what the felt is doing.
   * @param {HTMLElement} seats The list that has a `.slot` for each place.
   */
  constructor(table, seats) {
    this.table = table;
    this.slots = seats.getElementsByClassName("slot");
  }

  /** @param {TableView} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    const shown = view.tricks.find((trick) => trick.number === this.#number);
    const cards = new Map(shown?.plays.map(([place, face]) => [place, face.card]));
    const follows = [...this.#laid].every(([place, card]) => cards.get(place) === card);
    const hasPlayed = before && view.hand.length < before.hand.length && before.your_turn;
    if (!before || !follows) this.#jumpTo(view.tricks.find((each) => each.number === view.lying));
    else if (hasPlayed && this.#timer) this.#hurry(before);
    if (!this.#timer) this.#step();
  }

  /**
   * The player has moved before the felt caught up, so it skips to where they were.
   * @param {TableView} before
   */
  #hurry(before) {
    this.#jumpTo(before.tricks.find((trick) => trick.number === before.lying));
  }

  /** @param {TrickView | undefined} trick */
  #jumpTo(trick) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#clear(trick?.number ?? null);
    for (const [place, face] of trick?.plays ?? []) this.#lay(place, face);
  }

  /** Make the next change towards the game's own state, and return when there is none to make. */
  #step() {
    const view = this.#view;
    if (!view) return;
    this.#timer = 0;
    if (this.#number === null && view.lying !== null) this.#clear(view.tricks[0].number);
    const trick = view.tricks.find((each) => each.number === this.#number);
    const next = trick?.plays[this.#laid.size];
    if (next) this.#lay(...next);
    const isWhole = this.#laid.size === (trick?.plays.length ?? 0);
    this.#mark(isWhole ? trick : undefined);
    const isThere = isWhole && this.#number === view.lying;
    this.table.classList.toggle("behind", !isThere);
    this.table.classList.toggle("has-trick", this.#number !== null);
    if (isWhole && trick?.taken && !this.#hasRested) {
      this.#hasRested = true;
      this.#after(TRICK_STAYS);
    } else if (!isWhole) {
      this.#after(BETWEEN_CARDS);
    } else if (!isThere) {
      this.#sweep(trick);
    }
  }

  /**
   * Send the cards towards their taker, and then go on to the next trick.
   * @param {TrickView | undefined} trick
   */
  #sweep(trick) {
    const taker = trick?.best === undefined ? undefined : this.slots[trick.best];
    const goal = taker?.parentElement?.querySelector(".plate")?.getBoundingClientRect();
    for (const slot of /** @type {HTMLCollectionOf<HTMLElement>} */ (this.slots)) {
      const from = slot.getBoundingClientRect();
      slot.style.setProperty("--to", goal ? `${goal.x - from.x}px ${goal.y - from.y}px` : "0 0");
    }
    this.table.classList.add("sweeping");
    this.#after(this.#laid.size ? SWEEP : 0, () => this.#clear(this.#view?.lying ?? null));
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} first
   */
  #after(milliseconds, first = () => {}) {
    this.#timer = setTimeout(() => {
      first();
      this.#step();
    }, milliseconds);
  }

  /** @param {number | null} number The trick to show next. */
  #clear(number) {
    for (const slot of this.slots) slot.replaceChildren();
    this.table.classList.remove("sweeping");
    this.#laid.clear();
    this.#number = number;
    this.#hasRested = false;
  }

  /**
   * @param {number} place
   * @param {Face} face
   */
  #lay(place, face) {
    this.slots[place]?.replaceChildren(element("span", "laid", cardFace(face)));
    this.#laid.set(place, face.card);
  }

  /** @param {TrickView | undefined} trick */
  #mark(trick) {
    [...this.slots].forEach((slot, place) => {
      setAttribute(slot, "data-mark", place === trick?.best && trick.mark);
    });
  }
}
