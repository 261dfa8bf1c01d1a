import { element, Rows, setAttribute, setText, WORDS } from "./dom.js";
import { Felt } from "./felt.js";
import { itemsIn } from "./items.js";

/** A hand of more cards than this takes two rows, on a narrow screen. */
const ONE_ROW = 7;
const CHAT_STAYS = 9_000;

/** @returns {import("./dom.js").Widget<SeatView>} */
function seat() {
  const [name, score, gain, taken, tags] = ["name", "score", "gain", "taken", "tags"].map((part) =>
    element("span", part),
  );
  const plate = element("div", "plate", name, score, taken, tags, gain);
  const [slot, words] = [element("div", "slot"), element("span", "unseen")];
  for (const picture of [plate, slot]) picture.setAttribute("aria-hidden", "true");
  const node = element("li", "seat", words, plate, slot);
  return {
    node,
    show(now) {
      setText(words, now.words);
      setText(name, now.name);
      setText(score, now.score ?? "");
      setText(gain, now.gain ?? "");
      taken.replaceChildren(...(now.taken ?? []).map((fact) => element("span", "", fact)));
      tags.replaceChildren(...(now.tags ?? []).map((tag) => element("span", "", tag)));
      node.classList.toggle("due", Boolean(now.due));
    },
  };
}

/** @returns {import("./dom.js").Widget<string>} */
function paragraph() {
  const node = element("p");
  return { node, show: (words) => setText(node, words) };
}

/** @returns {import("./dom.js").Widget<string>} */
function bubble() {
  const widget = paragraph();
  setTimeout(() => widget.node.classList.add("unseen"), CHAT_STAYS);
  return widget;
}

/**
 * A part of the table, under a heading that only a screen reader finds.
 * @param {string} className
 * @param {string} heading
 * @param {HTMLElement} content
 */
const part = (className, heading, content) =>
  element("div", className, element("h2", "unseen", heading), content);

/** @type {(value: unknown, place: number) => string} */
const byPlace = (_value, place) => String(place);

/** The table, in the order that a listener wants it: tools, players, trick, question and hand. */
export class Table {
  #title = element("h1");
  #tools = itemsIn(element("ul", "tools"));
  #log = itemsIn(element("div", "log"));
  #seats = new Rows(element("ul", "seats"), byPlace, seat);
  #trickWords = element("p");
  #notes = new Rows(element("div", "notes"), byPlace, paragraph);
  #chat = new Rows(element("div", "chat"), (/** @type {string} */ line) => line, bubble);
  #question = element("p", "question");
  #hand = itemsIn(element("ul", "cards"));
  #actions = itemsIn(element("div", "actions"));
  #players = part("players", WORDS.players, this.#seats.node);
  #trick = part("unseen", WORDS.trick, this.#trickWords);
  #held = part("hand", WORDS.hand, this.#hand.node);
  node = element(
    "div",
    "table",
    this.#title,
    this.#tools.node,
    this.#log.node,
    this.#players,
    this.#trick,
    element("div", "asked", this.#notes.node, this.#question),
    this.#held,
    this.#actions.node,
    this.#chat.node,
  );
  #felt = new Felt(this.node, this.#seats.node);

  /** @param {TableView} view */
  constructor(view) {
    this.#chat.show(view.chat); // That line is not new.
    this.#chat.node.firstElementChild?.classList.add("unseen");
    this.#tools.node.setAttribute("aria-label", WORDS.tools);
    Object.assign(this.#players.dataset, { id: view.players, name: WORDS.players });
    this.#players.setAttribute("role", "group");
    this.#players.setAttribute("aria-label", WORDS.players);
    this.#players.tabIndex = -1;
  }

  /** @param {TableView} view */
  show(view) {
    setText(this.#title, view.title);
    this.#tools.show(view.tools);
    this.#log.show(view.log);
    this.#seats.show(view.seats);
    setText(this.#trickWords, view.trick_words);
    this.#chat.show(view.chat);
    this.#notes.show(view.notes);
    setText(this.#question, view.question);
    this.#hand.show(view.hand);
    this.#actions.show(view.actions);
    setAttribute(this.#players, "hidden", view.seats.length === 0);
    setAttribute(this.#trick, "hidden", !view.trick_words);
    this.#held.classList.toggle("empty", view.hand.length === 0);
    setAttribute(this.#held.children[0], "hidden", view.hand.length === 0);
    setAttribute(this.node, "data-seats", String(view.seats.length));
    setAttribute(this.#actions.node, "data-many", view.actions.length > 6);
    this.node.classList.toggle("your-turn", view.your_turn);
    const count = view.hand.length;
    const inRow = count > ONE_ROW ? Math.ceil(count / 2) : count;
    this.#hand.node.style.setProperty("--count", String(count));
    this.#hand.node.style.setProperty("--in-row", String(inRow));
    this.#felt.show(view);
  }
}
