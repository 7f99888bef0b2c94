// Gives the app's background jobs their turns, between frames.

// With JSPI a job pauses by itself every few milliseconds. Without it, a turn freezes the page.
const CAN_PAUSE = "Suspending" in WebAssembly;
const AFTER_INPUT = 300; // milliseconds, in which a tap's mark draws itself
const LONGEST_REST = 200; // milliseconds between two turns
const LONGEST_WAIT = 1000; // milliseconds

const channel = new MessageChannel();

/** Let the page draw and take touches. A timer would take 4 ms at least. */
export function pause() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

export class Background {
  #isRunning = false;
  #notBefore = 0;
  /** @type {number | null} */
  #waitingSince = null;

  /**
   * @param {{is_work: () => boolean, work: any}} scheduler
   * @param {import("./storage.js").Storage} storage
   */
  constructor(scheduler, storage) {
    this.scheduler = scheduler;
    this.storage = storage;
    this.work = scheduler.work.copy();
  }

  /** The player has done something, whose effect should show before any freeze. */
  holdBack() {
    this.#notBefore = performance.now() + AFTER_INPUT;
  }

  /** Once the tap has shown and its move is stored, or that has taken too long. */
  #mayFreeze() {
    const now = performance.now();
    this.#waitingSince ??= now;
    const isSettled = now >= this.#notBefore && !this.storage.isWriting;
    return isSettled || now > this.#waitingSince + LONGEST_WAIT;
  }

  /** To be called after each frame. */
  async run() {
    if (this.#isRunning || !this.scheduler.is_work()) return;
    this.#isRunning = true;
    await pause(); // the frame is shown first
    if (CAN_PAUSE) {
      while (this.scheduler.is_work()) await this.work.callPromising();
    } else if (this.#mayFreeze()) {
      const start = performance.now();
      this.work();
      const end = performance.now();
      this.#notBefore = end + Math.min((end - start) / 4, LONGEST_REST);
      this.#waitingSince = null;
    }
    this.#isRunning = false;
  }
}
