// Plays the sounds that the server sends. Without an audio device, all of this does nothing.

const MUSIC_VOLUME = 0.6;

export class Speaker {
  /** @type {AudioContext | undefined} A browser allows one only after a click. */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {AudioBufferSourceNode | undefined} */
  #music;
  #decoder = new OfflineAudioContext(1, 1, 44100);
  #level = 0;

  /**
   * @param {{name: string, level: number}} sound
   * @param {Blob} wav
   */
  async learn({ name, level }, wav) {
    if (level !== this.#level) {
      this.#level = level;
      this.#sounds.delete("music");
      this.#restartMusic();
    }
    this.#sounds.set(name, await this.#decoder.decodeAudioData(await wav.arrayBuffer()));
    if (name === "music") this.#restartMusic();
  }

  /** @param {string} cue */
  play(cue) {
    this.#start(cue, 1);
  }

  resume() {
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {});
    if (!this.#music) this.#restartMusic();
  }

  pause() {
    this.#context?.suspend().catch(() => {});
  }

  #restartMusic() {
    this.#music?.stop();
    this.#music = this.#start("music", MUSIC_VOLUME);
  }

  /**
   * @param {string} name
   * @param {number} gain
   */
  #start(name, gain) {
    const buffer = this.#sounds.get(name);
    if (!buffer || !this.#context) return undefined;
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: name === "music" });
    source.connect(new GainNode(this.#context, { gain })).connect(this.#context.destination);
    source.start();
    return source;
  }
}
