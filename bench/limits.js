// The CPU time and peak memory of each refusal, and how both grow with the job. Fails when a target is missed.
import { runCapped } from '../tests/limits/capped.js';
import { BELOW_THE_LIMITS, PAST_A_LIMIT } from '../tests/limits/cases.js';

const MAX_SECONDS = 1;
const MAX_RATIO = 12;

const [program, only = ''] = process.argv.slice(2);
const chosen = (cases) => Object.entries(cases).filter(([name]) => name.includes(only));

/** The quickest of some runs, as other programs can only slow one down. */
function measure(job, runs) {
  return Array.from({ length: runs }, () => runCapped(program, job)).sort((a, b) => a.seconds - b.seconds)[0];
}

function print(name, cells, isMet = true) {
  const row = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell).padStart(14));
  console.log(`${name.padEnd(42)}${row.join('')}${isMet ? '' : '  MISSED'}`);
  process.exitCode = isMet ? process.exitCode : 1;
}

print('Past a limit', ['CPU seconds', 'peak MiB']);
for (const [name, [limit, write, command]] of chosen(PAST_A_LIMIT)) {
  const { messages, seconds, mib } = measure({ command, contents: write() }, 3);
  print(name, [seconds, mib], messages.includes(`limit is ${limit}`) && seconds <= MAX_SECONDS);
}

console.log();
print('At full size, and over a tenth of it', ['CPU seconds', 'peak MiB', 'time ratio', 'memory ratio']);
for (const [name, [size, write, command]] of chosen(BELOW_THE_LIMITS)) {
  const [tenth, full] = [size / 10, size].map((count) => measure({ command, contents: write(count) }, 5));
  const ratios = [full.seconds / tenth.seconds, full.mib / tenth.mib];
  print(name, [full.seconds, full.mib, ...ratios], full.status === 0 && Math.max(...ratios) <= MAX_RATIO);
}
