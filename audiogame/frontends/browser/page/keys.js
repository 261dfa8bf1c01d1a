// Which keys go to the game, and how it spells them.

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const NAMES = { " ": "space", "+": "plus", "=": "plus", "-": "minus" };
/** The browser's own moves and zoom do what the game's would. */
const BROWSERS = /^(shift\+)?tab$|^ctrl\+(plus|minus|0)$/;
const IN_A_FIELD = /^(enter|escape|(shift\+)?f\d+)$/;
const IN_A_LIST = /^(escape|(shift\+)?f\d+)$/;
const PRESSES = /^(enter|space)$/;
const SCROLLS = /^(up|down|pageup|pagedown|home|end)$/;
const LETTER = /^(shift\+)?\p{L}$/u;
const FOREIGN = /^(?!\p{Script=Latin})\p{L}$/u;
/** @type {Record<string, string>} */
const SIGNS = { Comma: ",", Period: "." };

/**
 * The letter of a key that is pressed by itself, if it is not a Latin one.
 * @param {KeyboardEvent} event
 */
export function ownLetter({ key, ctrlKey, shiftKey }) {
  return FOREIGN.test(key) && !ctrlKey && !shiftKey ? key.toLowerCase() : "";
}

/**
 * A key as the game's table of commands spells it, such as "shift+left".
 * @param {KeyboardEvent} event
 */
function spelled({ key, code, ctrlKey, shiftKey }) {
  const isSign = /^[,.?+]$/.test(key);
  // On a layout such as Russian, a key goes by the name that its place has on an American one.
  const byPlace = FOREIGN.test(key) ? (/^Key(\w)$/.exec(code)?.[1] ?? SIGNS[code]) : undefined;
  const digit = isSign ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  const name = digit ?? NAMES[key] ?? (byPlace ?? key).toLowerCase().replace("arrow", "");
  return `${ctrlKey ? "ctrl+" : ""}${shiftKey && !isSign ? "shift+" : ""}${name}`;
}

/**
 * The name of a key that is for the game, or nothing if the browser should have it.
 * @param {KeyboardEvent} event
 * @param {Set<string>} bound The keys that have a command.
 * @param {boolean} isOnFocus Whether the browser's focus is on the game's own focused control.
 * @param {boolean} tabReturns Whether the game wants a Tab from there.
 */
export function forTheGame(event, bound, isOnFocus, tabReturns) {
  if (event.altKey || event.metaKey || event.isComposing || !event.key) return "";
  const name = spelled(event);
  if (event.target instanceof HTMLInputElement) return IN_A_FIELD.test(name) ? name : "";
  if (event.target instanceof HTMLSelectElement) return IN_A_LIST.test(name) ? name : "";
  if (event.target === byId("caption") && SCROLLS.test(name)) return "";
  if (PRESSES.test(name) || (name === "tab" && tabReturns)) return isOnFocus ? name : "";
  if (BROWSERS.test(name) || (name === "ctrl+c" && getSelection()?.toString())) return "";
  return bound.has(name) || LETTER.test(name) ? name : "";
}
