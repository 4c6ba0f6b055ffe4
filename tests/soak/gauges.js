// Memory and tick time through the run. See witness/Memory.java and meter/Meter.java for what is read.

import { ask } from './witness.js';

const KIB = 1024;
const MIB = 1024 * KIB;
const TICKS_A_SECOND = 20;

const READINGS = { perMinute: 3, fewest: 12, most: 60 };

/** The first third of the run is warm-up. Flat: the last third's median is at most this far above the middle's. */
const MEMORY = {
  objects: { name: "the plugin's Java objects", allowance: 2 * KIB },
  heap: { name: 'the heap after a full collection', allowance: 2 * MIB },
  native: { name: "resident memory that is not the JVM's", allowance: 2 * MIB },
};

/** A multiple of three. */
export const readingsIn = (minutes) =>
  Math.max(READINGS.fewest, Math.min(minutes * READINGS.perMinute, READINGS.most));

const kib = (bytes) => Math.round(bytes / KIB);
const median = (numbers) => [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class Gauges {
  #server;
  #readings = [];

  constructor(server) {
    this.#server = server;
  }

  /** Meters the server while `play` runs, which returns the number of hits that landed. Then weighs it. */
  async read(play) {
    await ask(this.#server, 'read-meter');
    const start = performance.now();
    const hits = await play();
    const seconds = (performance.now() - start) / 1000;
    const nanos = await ask(this.#server, 'read-meter');
    this.#readings.push({ hits, seconds, ...nanos, ...(await ask(this.#server, 'weigh')) });
  }

  judge(report) {
    for (const [key, { name, allowance }] of Object.entries(MEMORY)) {
      const thirds = [0, 1, 2].map((third) => this.#third(third).map((reading) => reading[key]));
      const growth = median(thirds[2]) - median(thirds[1]);
      const spread = Math.max(...thirds[2]) - Math.min(...thirds[2]);
      // A gauge that reads nothing would look flat.
      report.check(`flat memory, ${name}`, growth <= allowance && !thirds.flat().includes(0),
        `grew ${kib(growth)} KiB, at most ${kib(allowance)} (medians ${thirds.map(median).map(kib).join(', ')}; `
          + `the last third's readings span ${kib(spread)})`);
    }
    this.#judgeTime(report);
  }

  #third(index) {
    const length = this.#readings.length / 3;
    return this.#readings.slice(index * length, (index + 1) * length);
  }

  #judgeTime(report) {
    const total = (key) => sum([1, 2].flatMap((third) => this.#third(third)).map((reading) => reading[key]));
    const parts = ['server', 'fight', 'commands'].map(total);
    const [, fight, commands] = parts;
    const percent = (nanos) => `${((100 * nanos) / sum(parts)).toFixed(2)}%`;
    const perHit = (nanos) => `${(nanos / 1000 / total('hits')).toFixed(0)} µs`;
    const perTick = (nanos) => `${(nanos / 1e6 / (total('seconds') * TICKS_A_SECOND)).toFixed(3)} ms`;
    // No limit is set on a time. The check is that the meter saw every part.
    report.check("the plugin's share of tick time", parts.every((nanos) => nanos > 0), [
      `${percent(fight)}, and /kb commands ${percent(commands)}`,
      `for each landed hit ${perHit(fight)}, with the clicks that miss`,
      `in 50 ms: ${perTick(fight)} of ${perTick(sum(parts))} of CPU; left out are the witness's `
        + `${perTick(total('witness'))} and the clock's ${perTick(total('clock'))}`,
    ].join('\n     '));
  }
}
