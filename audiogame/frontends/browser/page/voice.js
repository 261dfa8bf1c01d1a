import { recall, remember } from "./memory.js";

/** What one step of rate or pitch multiplies it by. */
const RATE_STEP = 1.2;
const PITCH_STEP = 1.12;

/** The browser's own speech, for a player with no screen reader. */
export class Voice {
  #isWanted = recall("localStorage", "speak") === "on";
  #settings = { rate: 1, pitch: 1, volume: 1 };
  /** @type {Set<SpeechSynthesisUtterance>} What has been queued, and has not ended. */
  #saying = new Set();

  /** @param {() => void} onChange Called when it is turned on or off, or starts or stops. */
  constructor(onChange) {
    this.onChange = onChange;
    window.speechSynthesis?.addEventListener("voiceschanged", onChange);
  }

  /** A voice in the page's language that sends its words nowhere, since they name the cards. */
  get #voice() {
    const language = document.documentElement.lang.slice(0, 2);
    const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && voice.lang.startsWith(language),
    );
    const isOwnAccent = (/** @type {SpeechSynthesisVoice} */ voice) =>
      voice.lang === navigator.language;
    return voices.find((voice) => voice.default) ?? voices.find(isOwnAccent) ?? voices[0];
  }

  get isOn() {
    return this.#isWanted && Boolean(this.#voice);
  }

  get isSpeaking() {
    return this.#saying.size > 0;
  }

  /** Turn it on or off. Returns false if it was wanted, but there is no voice yet. */
  toggle() {
    this.#isWanted = !this.isOn;
    remember("localStorage", "speak", this.#isWanted ? "on" : "");
    this.hush();
    // A phone lets a page speak only if it has first done so in answer to a tap.
    this.say(" ");
    this.onChange();
    return this.isOn === this.#isWanted;
  }

  /** @param {Preferences} preferences */
  prefer({ rate, pitch, volume }) {
    this.#settings = { rate: RATE_STEP ** rate, pitch: PITCH_STEP ** pitch, volume };
  }

  /** @param {string} words */
  say(words) {
    if (!words || !this.isOn) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), this.#settings);
    utterance.voice = this.#voice;
    utterance.onend = utterance.onerror = () => {
      if (this.#saying.delete(utterance) && !this.isSpeaking) this.onChange();
    };
    if (this.#saying.add(utterance).size === 1) this.onChange();
    speechSynthesis.speak(utterance);
  }

  hush() {
    if (!this.isSpeaking) return;
    this.#saying.clear();
    speechSynthesis.cancel();
    this.onChange();
  }
}
