// Loads every YAML example of the docs, and runs every example of nkb.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { file, nkb, program } from '../cli/nkb.js';
import { pages } from './pages.js';

const CALL = /^(?:\$ )?(?:nkb|java -jar NativeKB\.jar) (.*)\n((?:(?!\$ ).*\n)*)/gm;

/** The files that the examples name. */
const FILES = {
  'knockback.yml': readFileSync('config/knockback.yml'),
  'pandaspigot.yml': 'knockback:\n  default: {friction: 2.0, horizontal: 0.35, vertical: 0.35}\n',
  'old.yml': 'knockback:\n  current: old\n  profiles:\n    old: {horizontal: 0.35, friction-horizontal: 0.5}\n',
  'values.txt': 'friction 2, horizontal 0.35, vertical 0.35\n',
};
const folder = dirname(file('knockback.yml', ''));
symlinkSync(resolve('tests'), `${folder}/tests`);

/** Through a shell, as a reader would. The output is what a terminal shows. */
function run(words) {
  Object.entries(FILES).forEach(([name, contents]) => file(name, contents));
  const env = { ...process.env, NKB: resolve(program) };
  return spawnSync('sh', ['-c', `exec 2>&1; "$NKB" ${words}`], { cwd: folder, env, encoding: 'utf8' });
}

const blocksIn = (language) => pages.flatMap(({ path, blocks }) =>
  blocks.filter((block) => block.language === language).map(({ code }) => ({ path, code })));
const yaml = blocksIn('yaml');
const sessions = blocksIn('console').flatMap(({ path, code }) =>
  [...code.matchAll(CALL)].map(([, words, output]) => ({ path, words, output })));
const calls = blocksIn('sh').flatMap(({ path, code }) => code.split(/^/m)
  .flatMap((line) => [...line.matchAll(CALL)]).map(([, words]) => ({ path, words })));

test('the examples are found', () => {
  assert.ok(yaml.length > 15 && sessions.length > 3 && calls.length > 10);
  const others = pages.flatMap(({ blocks }) => blocks).filter(({ language }) => !['sh', 'console'].includes(language));
  assert.deepEqual(others.filter(({ code }) => /^(\$ )?(build\/)?nkb /m.test(code)), []);
});

for (const { path, code } of yaml) {
  test(`${path} has YAML that loads with no warning`, () => {
    const { status, err } = nkb('check', file('example.yml', code));
    assert.deepEqual([status, err], [0, ''], code);
  });
}

for (const { path, words, output } of sessions) {
  test(`${path} shows the output of nkb ${words}`, () => {
    const { status, stdout } = run(words);
    assert.deepEqual([status, stdout], [0, output]);
  });
}

for (const { path, words } of calls) {
  test(`${path} has a working nkb ${words}`, () => {
    const { status, stdout } = run(words);
    assert.equal(status, 0, stdout);
  });
}
