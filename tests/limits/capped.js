import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CAP_KIB = 512 * 1024;

const folder = mkdtempSync(join(tmpdir(), 'nkb-limits-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Runs nkb on the contents under the address-space cap. Its standard output is dropped. */
export function runCapped(program, { command = 'check', contents }) {
  const [input, usage] = [join(folder, 'input'), join(folder, 'usage')];
  writeFileSync(input, contents);
  const script = `ulimit -v ${CAP_KIB}; TIMEFORMAT='%3U %3S'; time command time -o "$0" -f %M "$@"`;
  const { status, stderr } = spawnSync('bash', ['-c', script, usage, program, ...command.split(' '), input], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
    maxBuffer: 1 << 26,
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 300_000,
  });
  const lastLine = (text) => text.trimEnd().split('\n').at(-1);
  const [user, system] = lastLine(stderr).split(' ').map(Number);
  const mib = Number(lastLine(readFileSync(usage, 'utf8'))) / 1024;
  return { status, messages: stderr, seconds: user + system, mib };
}
