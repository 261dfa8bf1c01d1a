import { drawing, element } from "./dom.js";

/**
 * The picture of a card. A screen reader is given its name some other way.
 * @param {Face} face
 */
export function cardFace({ card, index, badge }) {
  const [rank, suit] = card;
  const corner = element(
    "span",
    "corner",
    element("span", "index"),
    drawing(`suit-${suit}`, "pip"),
  );
  corner.firstElementChild?.setAttribute("data-index", index);
  const picture = element("span", "face", corner, drawing(`face-${card}`, "field"));
  if (badge) picture.prepend(element("span", "badge", drawing(`sign-${badge}`, "")));
  picture.setAttribute("aria-hidden", "true");
  Object.assign(picture.dataset, { rank, suit });
  return picture;
}
