// An ordinary element for each kind of control. The one that takes the focus has `data-id`.

import { drawing, element, Rows, setAttribute, setText } from "./dom.js";
import { cardFace } from "./faces.js";

/** @template Value @typedef {import("./dom.js").Widget<Value>} Widget */

let serial = 0;

/**
 * @template {HTMLElement} Control
 * @param {Control} node
 * @param {Named} item
 */
function control(node, item) {
  node.dataset.id = item.id;
  node.id = `control-${++serial}`;
  return node;
}

/**
 * The line of help under a control, which describes it to a screen reader too.
 * @param {HTMLElement} described
 */
function helpFor(described) {
  const help = element("p", "help");
  help.id = `${described.id}-help`;
  described.setAttribute("aria-describedby", help.id);
  return help;
}

/** @param {HTMLElement} labelled */
function labelFor(labelled) {
  return Object.assign(element("label"), { htmlFor: labelled.id });
}

/** @type {(item: ButtonItem) => Widget<ButtonItem>} */
function button(item) {
  const [label, key, why] = [element("span", "label"), element("kbd"), element("small")];
  const node = control(element("button", "button", label, " ", key, " ", why), item);
  if (item.sign) node.prepend(drawing(`sign-${item.sign}`, "sign"));
  return {
    node,
    show(now) {
      setText(label, now.label);
      setText(key, now.key ?? "");
      setText(why, now.why ?? "");
      setAttribute(node, "aria-disabled", Boolean(now.why));
      node.classList.toggle("chosen", Boolean(now.chosen));
      node.classList.toggle("idle", Boolean(now.idle));
    },
  };
}

/** @type {(item: ListItem) => Widget<ListItem>} */
function list(item) {
  const select = control(element("select"), item);
  const [label, help] = [labelFor(select), helpFor(select)];
  const options = new Rows(
    select,
    (/** @type {string} */ _value, place) => String(place),
    () => {
      const node = element("option");
      return { node, show: (value) => setText(node, value) };
    },
  );
  return {
    node: element("div", "option", label, select, help),
    show(now) {
      setText(label, now.label);
      setText(help, now.why || now.about || "");
      setAttribute(select, "aria-disabled", Boolean(now.why));
      options.show(now.values);
      select.selectedIndex = now.index;
    },
  };
}

/** @type {(item: SwitchItem) => Widget<SwitchItem>} */
function toggle(item) {
  const label = element("span", "label");
  const node = control(element("button", "switch", label, element("span", "track")), item);
  node.setAttribute("role", "switch");
  const help = helpFor(node);
  return {
    node: element("div", "option", node, help),
    show(now) {
      setText(label, now.label);
      setText(help, now.why || now.about || "");
      setAttribute(node, "aria-checked", String(now.on));
      setAttribute(node, "aria-disabled", Boolean(now.why));
    },
  };
}

/** @type {(item: FieldItem) => Widget<FieldItem>} */
function field(item) {
  const input = control(element("input"), item);
  Object.assign(input, { maxLength: item.limit, autocomplete: "off", enterKeyHint: "done" });
  const label = labelFor(input);
  return {
    node: element("div", "entry", label, input),
    show(now) {
      setText(label, now.label);
      // The game's copy lags behind the typing.
      if (document.activeElement !== input) input.value = now.text;
    },
  };
}

/** @type {(item: TextItem) => Widget<TextItem>} */
function text(item) {
  const node = control(element("div", "text"), item);
  node.tabIndex = 0;
  node.setAttribute("role", "group");
  const lines = new Rows(
    node,
    (/** @type {[string, boolean]} */ [, isHeading], place) => `${place} ${isHeading}`,
    ([, isHeading]) => {
      const line = element(isHeading ? "h2" : "p");
      return { node: line, show: ([words]) => setText(line, words) };
    },
  );
  let cursor = 0;
  let content = "";
  return {
    node,
    show(now) {
      node.dataset.name = now.label;
      // The name that it took with the focus tells of its words, so it goes when they change.
      const before = content;
      content = JSON.stringify([now.label, now.lines]);
      if (content !== before) setAttribute(node, "aria-label", now.label);
      const headings = new Set(now.headings);
      lines.show(now.lines.map((words, place) => [words, headings.has(place)]));
      if (cursor === (now.cursor ?? 0)) return;
      node.children[cursor]?.classList.remove("cursor");
      cursor = now.cursor ?? 0;
      if (document.activeElement !== node) return;
      node.children[cursor]?.classList.add("cursor");
      node.children[cursor]?.scrollIntoView({ block: "nearest" });
    },
  };
}

/** @type {(item: HeadingItem) => Widget<HeadingItem>} */
function heading() {
  const node = element("h2");
  return { node, show: (now) => setText(node, now.label) };
}

/** @type {(item: CardItem) => Widget<CardItem>} */
function card(item) {
  const label = element("span", "unseen");
  let face = cardFace(item.face);
  let badge = item.face.badge;
  const node = control(element("button", "card", face, label), item);
  return {
    node,
    show(now) {
      if (badge !== now.face.badge) {
        const old = face;
        [face, badge] = [cardFace(now.face), now.face.badge];
        old.replaceWith(face);
      }
      setText(label, now.label);
      setAttribute(node, "aria-pressed", now.marked?.toString());
      setAttribute(node, "aria-disabled", now.barred);
      setAttribute(face, "data-new", now.new);
      node.classList.toggle("chosen", Boolean(now.chosen));
    },
  };
}

const MAKERS = { button, list, switch: toggle, field, text, heading, card };

/**
 * The controls that go in an element. In a list, each is an item of it.
 * @param {HTMLElement} parent
 * @returns {Rows<Item>}
 */
export function itemsIn(parent) {
  return new Rows(
    parent,
    // Orca does not notice a toggle button that becomes a plain one, so that is made anew.
    (item) => `${item.kind} ${item.id} ${"marked" in item}`,
    (item) => {
      const widget = /** @type {(item: Item) => Widget<Item>} */ (MAKERS[item.kind])(item);
      return parent.tagName === "UL" ? { ...widget, node: element("li", "", widget.node) } : widget;
    },
  );
}
