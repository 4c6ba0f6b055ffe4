// Calls that every way of running the command must answer as nkb does, to the byte.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { file, program } from '../cli/nkb.js';

const CONFIG = '竞技场 ı 🥊.yml';
const PAGE = '比较 ş.html';
const PEER_FOLDER = '击退';
const PROFILES_OF_RECORDINGS = { 'hits-1.8.csv': 'vanilla', 'hits-mmc.csv': 'mmc', 'hits-1.21.csv': 'modern' };

const config = 'profiles:\n  相扑: {algorithm: mmc}\narenas:\n  İÇ: {world: 世界_*, profile: 相扑}\n';
export const folder = dirname(file(CONFIG, config));
file('broken.yml', 'profiles:\n  ılık: {frıction: 0.4, vertical: 9}\n');
mkdirSync(join(folder, PEER_FOLDER));
file(`${PEER_FOLDER}/连击.yml`, 'horizontal: {ground: 0.3, sprint_extra: 0.5}\n');
file('world_nether', 'Java on Windows would put this name in place of world_*.');

const copy = (name) => basename(file(name, readFileSync(join('tests/data', name))));

const recordings = readdirSync('tests/data').filter((name) => name in PROFILES_OF_RECORDINGS).flatMap((name) => {
  const args = ['replay', '--profile', PROFILES_OF_RECORDINGS[name], copy(name)];
  return [{ args }, { args: [...args, '--verify'] }];
});

export const CHECK = { args: ['check', CONFIG] };
export const MISSING_FILE = { args: ['check', '没有.yml'], status: 1 };
export const BROKEN_FILE = { args: ['check', 'broken.yml'], status: 1 };
export const HIT = { args: ['hit', '--config', CONFIG, '--profile', '相扑', '--distance', '3.25', '--json'] };

export const CALLS = [
  ...recordings,
  { args: ['simulate', copy('trajectories.csv')] },
  { args: ['replay', '--verify', '--profile', 'mmc', 'hits-1.8.csv'], status: 1 },
  CHECK,
  MISSING_FILE,
  BROKEN_FILE,
  HIT,
  { args: ['check', '-'], input: Buffer.from('\ufeffprofiles:\r\n  \u4e1a: {}\r\n', 'utf16le') },
  { args: ['show', '相扑', '--config', CONFIG] },
  { args: ['which', '--config', CONFIG, '--world', '世界_1', '--at', '-1,2,3'] },
  { args: ['which', '--world', 'world_*', '--at', 'world_*'], status: 2 },
  { args: ['compare', 'vanilla', '相扑', '--config', CONFIG, '--html', PAGE], writes: PAGE },
  { args: ['cps', '--profile', 'mmc', '--rates', '10'] },
  { args: ['motion', 'arc'] },
  { args: ['tune', '--base', '相扑', '--config', CONFIG, '--slide', '3', '--height', '1.5'] },
  { args: ['fit', 'hits-mmc.csv'] },
  { args: ['import', PEER_FOLDER] },
  { args: ['hit', '--profile', 'mmc', '--sprnt'], status: 2 },
  { args: ['check', '', 'a "b"'], status: 2 },
  { args: ['--version'] },
  { args: [], status: 2 },
];

/** `command` is a program and its first arguments. */
export function run([executable, ...first], { args, input }, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(executable, [...first, ...args], {
    cwd: folder, input, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 1 << 26, timeout: 300_000,
  });
  assert.ifError(error);
  return { status, stderr, stdout };
}

function everythingMade(command, call, env) {
  const result = run(command, call, env);
  if (call.writes) {
    result.written = readFileSync(join(folder, call.writes), 'utf8');
    rmSync(join(folder, call.writes));
  }
  return result;
}

export function assertSameAsNkb(command, call, env) {
  const expected = everythingMade([resolve(program)], call);
  assert.equal(expected.status, call.status ?? 0, expected.stderr);
  assert.deepEqual(everythingMade(command, call, env), expected);
}

/** Times differ from run to run, so only the cases can be checked. */
export function assertBenchRuns(command) {
  const { status, stdout, stderr } = run(command, { args: ['bench', '--json'] });
  assert.deepEqual([status, stderr], [0, '']);
  const { results } = JSON.parse(stdout);
  for (const name of ['hit_vanilla_batch', 'move_batch', 'lookup_10000']) {
    assert.ok(results[name].median_ns > 0, name);
  }
}
