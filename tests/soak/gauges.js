// Memory and tick time through the run. See witness/Memory.java and meter/Meter.java for what is read.

import { ask } from './witness.js';

const KIB = 1024;
const MIB = 1024 * KIB;
const TICKS_A_SECOND = 20;

/** The first third of the readings is warm-up. */
export const READINGS = 12;

/** Flat: the least reading of the last third is at most this far above the least of the middle third. */
const MEMORY = {
  objects: { name: "the plugin's objects", allowance: 8 * KIB, unit: ['KiB', KIB] },
  heap: { name: 'heap after a full collection', allowance: 2 * MIB, unit: ['MiB', MIB] },
  native: { name: 'resident outside heap, code and classes', allowance: 4 * MIB, unit: ['MiB', MIB] },
};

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
    for (const [key, { name, allowance, unit: [unit, size] }] of Object.entries(MEMORY)) {
      const series = this.#readings.map((reading) => reading[key]);
      const [middle, last] = [1, 2].map((third) => series.slice((third * READINGS) / 3, ((third + 1) * READINGS) / 3));
      const growth = Math.min(...last) - Math.min(...middle);
      const show = (bytes) => (bytes / size).toFixed(1);
      report.check(`memory, ${name}`, Math.min(...series) > 0 && growth <= allowance,
        `grew ${show(growth)} ${unit} of ${show(allowance)} allowed (${series.map(show).join(' ')})`);
    }
    this.#judgeTime(report);
  }

  #judgeTime(report) {
    const total = (key) => sum(this.#readings.slice(READINGS / 3).map((reading) => reading[key]));
    const parts = ['server', 'listeners', 'tasks', 'commands'].map(total);
    const [, listeners, tasks, commands] = parts;
    const percent = (nanos) => `${((100 * nanos) / sum(parts)).toFixed(2)}%`;
    const perHit = (nanos) => `${(nanos / 1000 / total('hits')).toFixed(0)} µs`;
    const perTick = (nanos) => `${(nanos / 1e6 / (total('seconds') * TICKS_A_SECOND)).toFixed(3)} ms`;
    // No limit is set on a time. The check is that the meter saw every part.
    report.check("the plugin's share of tick time", parts.every((nanos) => nanos > 0), [
      `${percent(listeners + tasks)} (listeners ${percent(listeners)}, tasks ${percent(tasks)}), `
        + `and /kb commands ${percent(commands)}`,
      `for each landed hit ${perHit(listeners + tasks)} (listeners ${perHit(listeners)}, with the clicks that miss)`,
      `in 50 ms: ${perTick(listeners + tasks)} of ${perTick(sum(parts))} of CPU; left out are the witness's `
        + `${perTick(total('witness'))} and the clock's ${perTick(total('clock'))}`,
    ].join('\n     '));
  }
}
