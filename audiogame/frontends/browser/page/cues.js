/** Milliseconds that the first screen has to itself. */
const AFTER_THE_FIRST_SCREEN = 100;
/** Milliseconds after which a cue that has waited for the sound to start would only confuse. */
const STALE = 500;

/** Plays the sound cues, spaced out and in stereo. */
export class Cues {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<string, Promise<AudioBuffer | null>>} */
  #sounds = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #sources = new Set();
  /** @type {string[]} */
  #files = [];
  #spacing = 0;
  #freeAt = 0;
  #isAwake = false;
  #starting = Promise.resolve();

  /** @param {Preferences} preferences */
  prefer({ sounds, spacing }) {
    [this.#files, this.#spacing] = [sounds, spacing];
    if (this.#isAwake) this.wake();
    else setTimeout(() => this.#open(), AFTER_THE_FIRST_SCREEN);
  }

  /** Make the audio context if there are sounds. That is slow, so no key should wait for it. */
  #open() {
    if (this.#files.length && window.AudioContext) this.#context ??= new AudioContext();
    return this.#context;
  }

  /** Start the sound, and fetch its files. A browser allows that only in answer to a key or tap. */
  wake() {
    const context = this.#open();
    this.#isAwake = true;
    if (!context) return;
    if (context.state !== "running") this.#starting = context.resume().catch(() => {});
    for (const file of this.#files.filter((each) => !this.#sounds.has(each))) {
      const sound = fetch(`/sounds/${file}`)
        .then((response) => response.arrayBuffer())
        .then((bytes) => context.decodeAudioData(bytes))
        .catch(() => {
          this.#sounds.delete(file);
          return null;
        });
      this.#sounds.set(file, sound);
    }
  }

  /** @param {Telling} telling */
  async play({ cues, interrupts }) {
    const [context, asked] = [this.#context, performance.now()];
    if (context?.state !== "running") await this.#starting; // The first key's answer can beat it.
    if (context?.state !== "running" || performance.now() - asked > STALE) return;
    if (interrupts) {
      for (const source of this.#sources) source.disconnect();
      this.#freeAt = 0;
    }
    for (const cue of cues) {
      const at = Math.max(context.currentTime, this.#freeAt);
      this.#freeAt = at + this.#spacing;
      const source = context.createBufferSource();
      const ears = context.createChannelMerger(2);
      [cue.left, cue.right].forEach((gain, ear) => {
        source.connect(new GainNode(context, { gain })).connect(ears, 0, ear);
      });
      ears.connect(context.destination);
      this.#sounds.get(cue.file)?.then((buffer) => {
        if (!buffer) return;
        this.#sources.add(source);
        source.buffer = buffer;
        source.onended = () => this.#sources.delete(source);
        source.start(at);
      });
    }
  }
}
