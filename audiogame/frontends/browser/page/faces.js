import { drawing, element } from "./dom.js";

/**
 * The picture of a card. A screen reader is given its name some other way.
 * @param {Face} face
 */
export function cardFace({ card, index, emblem, field, red, back, badge }) {
  const rank = element("span", ["index", "index", "index wide"][index.length] ?? "index word");
  rank.dataset.index = index;
  const corner = element("span", "corner", rank, drawing(`emblem-${emblem}`, "pip"));
  const filling = drawing(field, field.startsWith("portrait") ? "field framed" : "field");
  const picture = element("span", "face", corner, filling);
  if (badge) picture.prepend(element("span", "badge", drawing(`sign-${badge}`, "")));
  picture.classList.toggle("red", Boolean(red));
  picture.classList.toggle("back", Boolean(back));
  picture.setAttribute("aria-hidden", "true");
  picture.dataset.card = card;
  return picture;
}
