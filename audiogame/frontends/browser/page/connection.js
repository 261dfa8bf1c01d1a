// The WebSocket to the game. It comes back by itself after a lock, a reload or a change of network.

import { recall, remember } from "./memory.js";

/** The game sends something every 5 seconds, so this long a silence means a dead connection. */
const SILENCE = 12_000;
const LATE_HEARTBEAT = 6_000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 3_000;

/** @type {Record<number, string>} The close codes after which the page waits for the player. */
const FINAL = { 4001: "refused", 4002: "elsewhere", 4004: "unseated" };
/** @type {Record<number, string>} */
const PASSING = { 1007: "too_much", 1008: "too_much", 1009: "too_much", 4003: "ended" };

/** This browser's own random key. A guest's link works once, and the key keeps the seat. */
function ownKey() {
  if (!recall("localStorage", "key")) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    remember("localStorage", "key", bytes.map((n) => n.toString(16).padStart(2, "0")).join(""));
  }
  return recall("localStorage", "key");
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #secret = "";
  #timer = 0;
  #retry = FIRST_RETRY;
  #heardAt = 0;
  #trouble = "";

  /**
   * @param {(update: Update, isFirst: boolean) => void} onUpdate
   * @param {(trouble: string) => void} onTrouble Is given the name of the words to show.
   */
  constructor(onUpdate, onTrouble) {
    this.onUpdate = onUpdate;
    this.onTrouble = onTrouble;
    addEventListener("hashchange", () => this.open());
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => this.#check());
  }

  /** Connect afresh, with the secret in the address, or else the one that was kept. */
  open() {
    this.#drop();
    if (location.hash.length > 1) {
      this.#secret = location.hash.slice(1, 200);
      remember("sessionStorage", "heard", "");
      history.replaceState(null, "", location.pathname);
    }
    this.#secret ||= recall("localStorage", "secret");
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    let isFirst = true;
    socket.onopen = () => {
      const heard = Number(recall("sessionStorage", "heard")) || null;
      const touch = matchMedia("(pointer: coarse)").matches;
      const languages = navigator.languages.slice(0, 20);
      this.send({ type: "hello", secret: this.#secret, key: ownKey(), heard, touch, languages });
    };
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      /** @type {Update} */
      const update = JSON.parse(data);
      if (!update.view) return;
      if (isFirst) remember("localStorage", "secret", this.#secret);
      [this.#retry, this.#trouble] = [FIRST_RETRY, ""];
      this.onUpdate(update, isFirst);
      isFirst = false;
      remember("sessionStorage", "heard", String(update.number));
    };
    socket.onclose = ({ code }) => this.#lose(code);
    this.#socket = socket;
    this.#heardAt = Date.now();
    this.#timer = setInterval(() => Date.now() - this.#heardAt > SILENCE && this.#lose(0), 2_000);
  }

  /**
   * Send a message. With no connection it is dropped, since a late move might not be wanted.
   * @param {FromPage} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Tell the game whether the page is shown, and do not wait on a connection that has died. */
  #check() {
    if (Object.values(FINAL).includes(this.#trouble)) return;
    const isDoubtful = !this.#socket || Date.now() - this.#heardAt > LATE_HEARTBEAT;
    if (isDoubtful && !document.hidden) this.open();
    else this.send({ type: "seen", visible: !document.hidden });
  }

  /** @param {number} code */
  #lose(code) {
    this.#drop();
    const trouble = FINAL[code] ?? PASSING[code] ?? (this.#trouble === "ended" ? "ended" : "lost");
    if (trouble !== this.#trouble) this.onTrouble(trouble);
    this.#trouble = trouble;
    // The other tab tells the news from here on, so this one will have missed none.
    if (trouble === "elsewhere") remember("sessionStorage", "heard", "");
    if (code in FINAL) return;
    this.#timer = setTimeout(() => this.open(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, SLOWEST_RETRY);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
  }
}
