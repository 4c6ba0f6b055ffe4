// The small input and the large one.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configuration, forkConfiguration, hits, ticks } from './inputs.js';

const MAX_COMPARED = 8;
const SMALL = {
  profiles: 200, // and as many rules, and ten times as many arenas
  players: 50,
  versions: 90,
  recordings: 20,
  imported: 100,
  rows: 10_000,
  fittedRows: 1000,
  trials: 20_000,
  ticks: 100,
};

/** Writes the files of both sizes, each into a folder of its own. */
export function writeSizes(nkb, parent) {
  return [1, 10].map((factor) => {
    const counts = Object.fromEntries(Object.entries(SMALL).map(([name, count]) => [name, factor * count]));
    const folder = join(parent, `times-${factor}`);
    const recorded = (input) => execFileSync(nkb, ['replay', '--profile', 'kohi', '-'], { input, maxBuffer: 1 << 30 });
    const [full, rounded] = [hits(counts.rows), hits(counts.rows, 3)];
    const files = {
      'network.yml': configuration(counts.profiles),
      'fork.yml': forkConfiguration(counts.imported),
      'recording.csv': recorded(hits(counts.fittedRows)),
      'full.csv': full,
      'full-results.csv': recorded(full),
      'rounded.csv': rounded,
      'rounded-results.csv': recorded(rounded),
      'ticks.csv': ticks(counts.rows),
    };
    mkdirSync(folder);
    Object.entries(files).forEach(([name, contents]) => writeFileSync(join(folder, name), contents));
    return { ...counts, compared: Math.min(factor, MAX_COMPARED), folder };
  });
}
