// Times nkb and /kb, and prints both tables.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureChat } from './chat.js';
import { measureShell } from './shell.js';
import { writeSizes } from './sizes.js';

const MAX_HELD_MS = 5;

export const COMMAND_RATIOS = {
  command_held_over_5_ms: "the longest that /kb holds the server's thread",
  command_large_over_small: 'the most that a time grows with ten times the input',
  edit_whole_over_held: "all of /kb set, over its part on the server's thread",
};

export function measureCommands(build) {
  const folder = mkdtempSync(join(tmpdir(), 'nativekb-bench-'));
  try {
    const sizes = writeSizes(join(build, 'nkb'), folder);
    return { nkb: measureShell(build, sizes), kb: measureChat(build, folder, sizes) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A time below the clock's millisecond counts as one. */
const growth = (smallMs, largeMs) => Math.max(largeMs, 1) / Math.max(smallMs, 1);
const shellGrowth = (times) => growth(times.small_ms, times.large_ms);
const chatGrowth = ({ small, large }) => growth(small.whole_ms, large.whole_ms);

export function commandRatios({ nkb, kb }) {
  const runs = Object.values(kb).flatMap(({ small, large }) => [small, large]);
  return {
    command_held_over_5_ms: Math.max(...runs.flatMap((run) => [run.held_ms, run.tab_ms])) / MAX_HELD_MS,
    command_large_over_small: Math.max(...Object.values(nkb).map(shellGrowth), ...Object.values(kb).map(chatGrowth)),
    edit_whole_over_held: kb.set.large.whole_ms / kb.set.large.held_ms,
  };
}

function printRow(name, cells) {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(1) : cell ?? '').padStart(12));
  console.log(name.padEnd(28) + texts.join(''));
}

export function printCommands({ nkb, kb }) {
  printRow('nkb, CPU ms', ['small', 'large', 'ratio', 'java -jar', 'MB a second']);
  for (const [name, times] of Object.entries(nkb)) {
    printRow(name, [times.small_ms, times.large_ms, shellGrowth(times), times.jar_ms, times.mb_per_second]);
  }
  console.log();
  printRow('/kb, CPU ms', ['small', 'large', 'ratio', 'held, small', 'held, large', 'tab, small', 'tab, large',
    'waited']);
  for (const [name, { small, large }] of Object.entries(kb)) {
    printRow(name, [small.whole_ms, large.whole_ms, chatGrowth({ small, large }), small.held_ms, large.held_ms,
      small.tab_ms, large.tab_ms, large.waited_ms]);
  }
}
