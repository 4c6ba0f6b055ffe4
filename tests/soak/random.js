// Seeded, so that every run has the same edits. The fights still differ, as they run in real time.

export class Random {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed, 0x9e3779b9) >>> 0;
  }

  between(low, high) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * this.#state) / 2 ** 32;
  }

  chance(probability) {
    return this.between(0, 1) < probability;
  }

  pick(items) {
    return items[Math.floor(this.between(0, items.length))];
  }
}
