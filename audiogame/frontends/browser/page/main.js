// The page: it shows what the game sends, and reports what the player does. It has no rules.

import { Connection } from "./connection.js";
import { Cues } from "./cues.js";
import { byId, element, retire, setAttribute, setText, WORDS } from "./dom.js";
import { announce, gameIsMovingFocus, moveFocus } from "./focus.js";
import { forTheGame, ownLetter } from "./keys.js";
import { Menu } from "./menu.js";
import { Table } from "./table.js";
import { Voice } from "./voice.js";

/** How long a connection may be down before the player is told. Most come back sooner. */
const GRACE = 1_500;
/** How long a screen reader is given to announce the page. Until then, it ignores the focus. */
const LOADING = 1_000;
/** @type {Record<string, number>} */
const TAB_STEPS = { tab: 1, "shift+tab": -1 };
/** The troubles after which the last screen is no longer the game's. */
const GAME_GONE = new Set(["elsewhere", "ended", "refused", "unseated"]);
const NAME = document.title;

const root = document.documentElement;
const [stage, notice, caption, speak] = ["screen", "notice", "caption", "speak"].map(byId);
const connection = new Connection(show, showTrouble);
const cues = new Cues();
const voice = new Voice(reportVoice);

/** @type {Update | null} */
let latest = null;
/** @type {Menu | Table | null} */
let screen = null;
/** @type {Update | null} The update whose move of the focus is still to be made. */
let arrival = null;
let isLoading = true;
let boundKeys = new Set([""]);
/** What the player last did: "pointer" until that is a "tap", or else a Tab or a "key". */
let lastInput = "";
let troubleTimer = 0;

/**
 * @param {Update} update
 * @param {boolean} isFirst Whether it is the first on this connection.
 */
function show(update, isFirst) {
  const { view, preferences } = update;
  if (arrival && !isLoading) placeFocus();
  const isReworded = Boolean(preferences && preferences.language !== root.lang);
  if (preferences) prefer(preferences);
  for (const telling of update.told ?? []) cues.play(telling);
  if (isFirst) showTrouble("");
  if (isFirst || isReworded || update.screen !== latest?.screen) {
    screen = view.kind === "menu" ? new Menu(view) : new Table(view);
    putUp(screen.node, view.kind, `${update.title} - ${NAME}`);
  }
  latest = update;
  setAttribute(stage, "data-curtain", update.curtain);
  if (screen instanceof Menu && view.kind === "menu") screen.show(view);
  if (screen instanceof Table && view.kind === "table") screen.show(view);
  if (caption.textContent !== update.caption)
    caption.replaceChildren(element("p", "", update.caption));
  if (update.moves_focus) arrival = update;
  // Focusing lays the page out. After a tap, that can wait for the frame that would do it anyway.
  if (!isLoading && lastInput === "tap" && !document.hidden) requestAnimationFrame(placeFocus);
  else if (!isLoading) placeFocus();
  announce(update.live ?? "");
  for (const { speech, interrupts } of update.told ?? []) {
    if (interrupts) voice.hush();
    voice.say(speech);
  }
  if (isFirst) reportVoice();
  if (isFirst && document.hidden) connection.send({ type: "seen", visible: false });
}

/**
 * Show another screen in place of the last.
 * @param {HTMLElement} node
 * @param {string} kind
 * @param {string} title
 */
function putUp(node, kind, title) {
  for (const old of [...stage.children]) retire(old);
  stage.prepend(node);
  document.body.dataset.kind = kind;
  document.title = title;
  scrollTo(0, 0);
}

/** Take away a game that this page no longer has. */
function clearAway() {
  putUp(element("div", "menu", element("h1", "", NAME)), "menu", NAME);
  setAttribute(stage, "data-curtain", "");
  caption.replaceChildren();
  [latest, arrival] = [null, null];
}

/** Move the focus if the game has asked for that, or if its element has gone. */
function placeFocus() {
  const [name, braille] = [arrival?.name, arrival?.braille];
  const isDue = arrival || document.activeElement?.matches("body, .gone, .gone *");
  const control = isDue && stage.querySelector(`[data-id="${CSS.escape(latest?.focus ?? "")}"]`);
  [arrival, isLoading] = [null, false];
  if (control instanceof HTMLElement) moveFocus(control, name, braille);
}

/** @param {Preferences} preferences */
function prefer(preferences) {
  boundKeys = new Set(preferences.keys);
  root.style.fontSize = preferences.text_size === 100 ? "" : `${preferences.text_size}%`;
  root.classList.toggle("plain", preferences.plain);
  root.lang = preferences.language;
  Object.assign(WORDS, preferences.words);
  setText(byId("play-here"), WORDS.play_here);
  setText(byId("speak-words"), WORDS.speak);
  setAttribute(speak, "title", WORDS.speak);
  setAttribute(caption, "aria-label", WORDS.latest);
  cues.prefer(preferences);
  voice.prefer(preferences);
}

/** @param {string} trouble The name of the words for it, or nothing once the game is back. */
function showTrouble(trouble) {
  clearTimeout(troubleTimer);
  const tell = () => {
    setText(byId("notice-words"), WORDS[trouble] ?? "");
    notice.hidden = !trouble;
    byId("play-here").hidden = trouble !== "elsewhere";
    root.classList.toggle("cut-off", Boolean(trouble));
    if (!trouble) return;
    voice.say(WORDS[trouble]);
    const losesFocus = GAME_GONE.has(trouble) && stage.contains(document.activeElement);
    if (GAME_GONE.has(trouble)) clearAway();
    if (trouble === "elsewhere") {
      moveFocus(byId("play-here"), `${WORDS.elsewhere} ${WORDS.play_here}`);
    } else if (losesFocus) moveFocus(byId("notice-words"));
    else announce(WORDS[trouble]);
  };
  if (trouble === "lost" || trouble === "connecting") troubleTimer = setTimeout(tell, GRACE);
  else tell();
}

function reportVoice() {
  setAttribute(speak, "aria-checked", String(voice.isOn));
  connection.send({ type: "voice", on: voice.isOn, speaking: voice.isSpeaking });
}

/**
 * Report an input, if it is about one of the game's controls.
 * @param {EventTarget | null} target
 * @param {OnControl} input
 */
function report(target, input) {
  const id = target instanceof HTMLElement ? target.dataset.id : undefined;
  if (id === undefined || !latest) return;
  if (notice.hidden) connection.send({ ...input, screen: latest.screen, id });
  else if (input.type === "press") announce(byId("notice-words").textContent ?? "");
}

addEventListener("pointerdown", () => {
  if (isLoading) placeFocus();
  lastInput = "pointer";
  root.classList.remove("by-keys");
});

stage.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button && button !== document.activeElement) moveFocus(button); // Safari does not.
  report(button, { type: "press", pointed: detail > 0 });
});

stage.addEventListener("focusin", ({ target }) => {
  if (gameIsMovingFocus() || lastInput === "pointer") return;
  report(target, { type: "focus", step: TAB_STEPS[lastInput] ?? 0 });
  lastInput = "";
});

stage.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    report(target, { type: "select", index: target.selectedIndex });
  } else if (target instanceof HTMLInputElement) {
    report(target, { type: "type", text: target.value });
  }
});

addEventListener("click", ({ detail }) => {
  lastInput = detail ? "tap" : "";
  cues.wake();
});

addEventListener("keydown", (event) => {
  if (isLoading) placeFocus();
  lastInput = event.key !== "Tab" ? "key" : event.shiftKey ? "shift+tab" : "tab";
  // A phone's own keyboard types into a field too.
  const isTyping = event.target instanceof HTMLInputElement && event.key !== "Tab";
  if (!isTyping) root.classList.add("by-keys");
  cues.wake();
  if (event.key === "Control") voice.hush();
  const target = document.activeElement;
  const isOnFocus = target instanceof HTMLElement && target.dataset.id === latest?.focus;
  const tabReturns = latest?.view.kind === "table" && latest.view.tab_returns;
  const name = notice.hidden && forTheGame(event, boundKeys, isOnFocus, tabReturns);
  if (!name) return;
  event.preventDefault();
  connection.send({ type: "key", name, held: event.repeat, letter: ownLetter(event) });
});

speak.addEventListener("focus", () => voice.say(WORDS.speak));
speak.addEventListener("click", () => {
  if (voice.toggle()) return;
  setText(caption, WORDS.no_voice);
  announce(WORDS.no_voice);
});
byId("play-here").addEventListener("click", () => connection.open());

addEventListener("load", () => setTimeout(() => isLoading && placeFocus(), LOADING));
showTrouble("connecting");
connection.open();
