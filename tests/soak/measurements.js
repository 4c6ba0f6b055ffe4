// Memory and tick time through the run. See observer/Memory.java and meter/Meter.java for what is read.

import { ask } from './observer.js';

const KIB = 1024;
const MIB = 1024 * KIB;
const TICKS_A_SECOND = 20;
const METHODS_SHOWN = 8;

const READINGS = { perMinute: 3, min: 12, max: 60 };

/** The first third of the run is warm-up. Flat: the last third's median is at most this far above the middle's. */
const MEMORY = {
  objects: { name: "the plugin's Java objects", allowance: 2 * KIB },
  heap: { name: 'the heap after a full collection', allowance: 2 * MIB },
  native: { name: "resident memory that is not the JVM's", allowance: 2 * MIB },
};

/** The plugin's time, by the method that the server called. The first pattern that matches wins. */
const PARTS = {
  '/kb commands': /^PLUGIN (command|config|plugin|tuning)\//,
  'moves': /^PLUGIN feature\/PingCompensation/,
  'clicks': /^PLUGIN (server\/(Attack|Clicks)|feature\/AttackBuffer)/,
  'sprints, joins and quits': /^PLUGIN hit\/Players/,
  'hits': /^PLUGIN /,
};

/** A multiple of three. */
export const readingsIn = (minutes) =>
  Math.max(READINGS.min, Math.min(minutes * READINGS.perMinute, READINGS.max));

const kib = (bytes) => Math.round(bytes / KIB);
const median = (numbers) => [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function costliestMethods(accounts) {
  const methods = Map.groupBy(accounts.filter(([name]) => name.startsWith('PLUGIN')), ([name]) => name.split(' ')[1]);
  return [...methods].map(([name, entries]) => {
    const [nanos, spans] = [0, 1].map((column) => sum(entries.map(([, totals]) => totals[column])));
    return { name, nanos, spans };
  }).sort((a, b) => b.nanos - a.nanos).slice(0, METHODS_SHOWN);
}

export class Measurements {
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
    const accounts = await ask(this.#server, 'read-meter');
    this.#readings.push({ hits, seconds, accounts, ...(await ask(this.#server, 'weigh')) });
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

  /** No limit is set on a time. The check is that the meter saw every part. */
  #judgeTime(report) {
    const readings = [1, 2].flatMap((third) => this.#third(third));
    const ticks = sum(readings.map(({ seconds }) => seconds)) * TICKS_A_SECOND;
    const accounts = readings.flatMap((reading) => Object.entries(reading.accounts));
    const nanosOf = (isWanted) => sum(accounts.filter(([name]) => isWanted(name)).map(([, [nanos]]) => nanos));
    const nanosLike = (pattern) => nanosOf((name) => pattern.test(name));
    const partOf = (name) => Object.keys(PARTS).find((part) => PARTS[part].test(name));
    const parts = Object.keys(PARTS).map((part) => [part, nanosOf((name) => partOf(name) === part)]);
    const [plugin, total] = [nanosLike(/^PLUGIN/), nanosLike(/^(PLUGIN|SERVER)/)];
    const percent = (nanos) => `${((100 * nanos) / total).toFixed(2)}%`;
    const perTick = (nanos) => `${(nanos / 1e6 / ticks).toFixed(3)} ms`;
    const perHit = plugin / 1000 / sum(readings.map(({ hits }) => hits));
    const sawAll = parts.every(([, nanos]) => nanos > 0) && nanosLike(/^SERVER platform/) > 0;
    report.check("the plugin's share of tick time", sawAll, [
      `${percent(plugin)}: ${parts.map(([part, nanos]) => `${part} ${percent(nanos)}`).join(', ')}`,
      `in 50 ms: ${perTick(plugin)} of ${perTick(total)}; ${perHit.toFixed(0)} µs for each hit that landed`,
      `counted: ${perTick(nanosLike(/^SERVER tracker/))} on the server's tracker threads; left out: `
        + `the observer's ${perTick(nanosLike(/^OBSERVER/))}, and ${perTick(nanosLike(/^IDLE/))} of waiting for a tick`,
      ...costliestMethods(accounts).map(({ name, nanos, spans }) =>
        `${percent(nanos)} ${name}: ${(spans / ticks).toFixed(2)} in 50 ms, of ${(nanos / spans / 1e3).toFixed(1)} µs`),
    ].join('\n     '));
  }
}
