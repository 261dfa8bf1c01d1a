// Moving the focus and announcing news. `announcing.py` says why news may be in a control's name.

import { byId, element, setAttribute } from "./dom.js";

/** How many announcements stay in the live region, for a screen reader that fetches them late. */
const KEPT = 4;
const LINGER = 7_000;

let isMoving = false;

/** Whether the focus is being moved by the game just now, and not by the player. */
export const gameIsMovingFocus = () => isMoving;

/** @param {string} words */
export function announce(words) {
  if (!words) return;
  const news = byId("news");
  // A new element each time, because the same words in the same one are no change.
  const line = news.appendChild(element("p", "", words));
  if (news.children.length > KEPT) news.firstElementChild?.remove();
  setTimeout(() => line.remove(), LINGER);
}

/**
 * Give a control the focus. Until it loses it again, it goes by `name`, if there is one.
 * @param {HTMLElement} control
 * @param {string} [name]
 * @param {string} [braille]
 */
export function moveFocus(control, name, braille) {
  const isThere = control === document.activeElement;
  if (isThere || !document.hasFocus()) announce(name ?? ""); // No screen reader notices this move.
  if (name && !isThere) {
    control.setAttribute("aria-label", name);
    setAttribute(control, "aria-braillelabel", braille);
    const restore = () => {
      setAttribute(control, "aria-label", control.dataset.name);
      control.removeAttribute("aria-braillelabel");
    };
    control.addEventListener("blur", restore, { once: true });
  }
  isMoving = true;
  // A long text is shown from its start, and a phone's table stays still under the finger.
  control.focus({ preventScroll: control.matches(".text, :root:not(.by-keys) .table *") });
  isMoving = false;
}
