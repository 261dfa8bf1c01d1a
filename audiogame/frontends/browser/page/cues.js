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

  /** @param {Preferences} preferences */
  prefer({ sounds, spacing }) {
    [this.#files, this.#spacing] = [sounds, spacing];
    if (this.#context) this.wake();
  }

  /** Start the sound, and fetch its files. A browser allows that only in answer to a key or tap. */
  wake() {
    if (!this.#files.length || !window.AudioContext) return;
    this.#context ??= new AudioContext();
    const context = this.#context;
    if (context.state !== "running") context.resume().catch(() => {});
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
  play({ cues, interrupts }) {
    const context = this.#context;
    if (context?.state !== "running") return;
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
