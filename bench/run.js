// Runs the native suite and the baselines one after another, and sets them side by side.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COMMAND_RATIOS, commandRatios, measureCommands, printCommands } from './commands/measure.js';
import { measurePrismarine } from './prismarine.js';

const build = fileURLToPath(new URL('../build', import.meta.url));

// Each is the first case's time over the second's.
const RATIOS = {
  batch_hit_over_scalar: ['hit_vanilla_scalar', 'hit_vanilla_batch', 'vanilla hits a second, vector over scalar'],
  batch_mmc_hit_over_scalar: ['hit_mmc_scalar', 'hit_mmc_batch', 'MMC hits a second, vector over scalar'],
  batch_move_over_java: ['move_java', 'move_batch', 'movement steps a second, over the same step in Java'],
  narrow_move_over_java: ['move_java', 'move_batch_narrow', 'the same, without AVX-512'],
  batch_move_over_prismarine: ['move_prismarine', 'move_batch', 'the same, over prismarine-physics'],
  lookup_10000_over_10: ['lookup_10000', 'lookup_10', 'time to find the arena, by number of regions'],
};

/** @type {(program: string, ...args: string[]) => string} */
const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });

function measureEngine() {
  const native = JSON.parse(output(join(build, 'nkb-bench'), '--json'));
  const java = JSON.parse(output('java', '-cp', join(build, 'java/bench'), 'Benchmarks'));
  const results = { ...native.results, ...java.results, move_prismarine: measurePrismarine() };
  const ratios = Object.fromEntries(
    Object.entries(RATIOS).map(([name, [over, under]]) => [name, results[over].median_ns / results[under].median_ns]),
  );
  return { machine: { cpu: cpus()[0]?.model, vector_path: native.vector_path, java: java.java }, results, ratios };
}

function measure() {
  const engine = process.argv.includes('--commands') ? {} : measureEngine();
  const commands = measureCommands(build);
  return { ...engine, commands, ratios: { ...engine.ratios, ...commandRatios(commands) } };
}

function printEngine(machine, results) {
  console.log(`${machine.cpu}, ${machine.vector_path}, Java ${machine.java}, one core\n`);
  console.log(`${'case'.padEnd(28)}  median ns  spread`);
  for (const [name, { median_ns: median, spread }] of Object.entries(results)) {
    const cells = [median.toFixed(2).padStart(9), `${(100 * spread).toFixed(1)}%`.padStart(6)];
    console.log([name.padEnd(28), ...cells].join('  '));
  }
  console.log();
}

function print({ machine, results, commands, ratios }) {
  if (results) {
    printEngine(machine, results);
  }
  printCommands(commands);
  console.log();
  for (const [name, ratio] of Object.entries(ratios)) {
    console.log(`${name.padEnd(28)}  ${ratio.toFixed(2).padStart(9)}  ${RATIOS[name]?.[2] ?? COMMAND_RATIOS[name]}`);
  }
}

const report = measure();
if (process.argv.includes('--json')) {
  console.log(JSON.stringify(report, null, 2));
} else {
  print(report);
}
