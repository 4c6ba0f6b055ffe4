import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'nkb-test-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const program = process.env.NKB ?? 'build/nkb';

/** Takes the words of a command line, and more arguments that may hold spaces. */
export function nkb(words, ...more) {
  const args = [...words.split(' ').filter(Boolean), ...more];
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 26 });
  return { status, out: stdout, err: stderr };
}

export function json(words, ...more) {
  const { status, out, err } = nkb(words, ...more, '--json');
  if (status !== 0) {
    throw new Error(`exit ${status}: ${err}`);
  }
  return JSON.parse(out);
}

export function file(name, contents) {
  const path = join(folder, name);
  writeFileSync(path, contents);
  return path;
}
