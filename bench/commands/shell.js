// Times every nkb subcommand, on a small input and on one ten times as large.
import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { requireCases } from './coverage.js';
import { profileName, profileNames } from './inputs.js';

const RUNS = 3;

function cases(size) {
  const config = '--config network.yml';
  const last = profileName(size.profiles - 1);
  return {
    check: 'check network.yml',
    show: `show ${last} ${config}`,
    which: `which --world world --at 200,64,0 --kit spleef ${config}`,
    hit: `hit --profile ${last} --sprint ${config}`,
    'hit --cps': `hit --profile mmc --sprint --cps 12 --clicks random --trials ${size.trials}`,
    compare: `compare ${profileNames(size.compared)} ${config}`,
    'compare --html': `compare ${profileNames(size.compared)} --html page.html ${config}`,
    cps: `cps --profile mmc --sprint --trials ${size.trials}`,
    motion: `motion after --ticks ${size.ticks}`,
    tune: `tune --base ${last} --slide 2.5 --sprint-slide 4.5 --height 1 ${config}`,
    import: 'import --from windspigot fork.yml',
    fit: 'fit recording.csv',
    'replay, 17 digits': 'replay --profile vanilla full.csv',
    'replay, 17 digits, results': 'replay --profile vanilla full-results.csv',
    'replay, 3 decimals': 'replay --profile vanilla rounded.csv',
    'replay, 3 decimals, results': 'replay --profile vanilla rounded-results.csv',
    'replay --verify': 'replay --profile kohi --verify full-results.csv',
    simulate: 'simulate ticks.csv',
    'bench, once': 'bench',
  };
}

/** User and system time, with the output sent to a file. */
function cpuMs(program, command, cwd) {
  const script = `rm -f output; TIMEFORMAT='%3U %3S'; time "$@" >output`;
  const options = { cwd, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' }, maxBuffer: 1 << 26 };
  const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', ...program, ...command.split(' ')], options);
  if (status !== 0) {
    throw new Error(`nkb ${command} failed: ${stderr}`);
  }
  const [user, system] = stderr.trimEnd().split('\n').at(-1).split(' ').map(Number);
  return Math.round(1000 * (user + system));
}

export function measureShell(build, sizes) {
  const nkb = join(build, 'nkb');
  const listed = execFileSync(nkb, ['--help'], { encoding: 'utf8' }).match(/(?<=^ {2})[a-z]+(?= {2})/gm) ?? [];
  const large = sizes[1];
  requireCases('nkb', listed, Object.values(cases(large)));
  return Object.fromEntries(Object.entries(cases(large)).map(([name, command]) => {
    const runs = name.endsWith('once') ? 1 : RUNS;
    // The quickest run counts, because other programs can only slow one down.
    const [smallMs, largeMs] = sizes.map((size) =>
      Math.min(...Array.from({ length: runs }, () => cpuMs([nkb], cases(size)[name], size.folder))));
    const jarMs = cpuMs(['java', '-jar', join(build, 'NativeKB.jar')], command, large.folder);
    const csv = command.match(/\S+\.csv$/)?.[0];
    const speed = csv && { mb_per_second: statSync(join(large.folder, csv)).size / 1000 / largeMs };
    return [name, { small_ms: smallMs, large_ms: largeMs, jar_ms: jarMs, ...speed }];
  }));
}
