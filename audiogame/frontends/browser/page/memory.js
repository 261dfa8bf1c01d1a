// What the browser keeps. Where storage is forbidden, it lasts only as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Store For every tab, or for this one. */

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return unstored.get(name) ?? window[store].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 */
export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
  } catch {
    unstored.set(name, value);
  }
}
