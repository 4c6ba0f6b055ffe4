// java -jar NativeKB.jar is the nkb command.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { file, nkb } from '../cli/nkb.js';
import { BROKEN_FILE, CALLS, CHECK, HIT, MISSING_FILE, assertBenchRuns, assertSameAsNkb, run } from './calls.js';
import { jar, java, javaVersion, needsMounts, newFolder, turkish, withNoexec } from './java.js';

const command = [java, '-jar', jar];
const UTF_8 = { LC_ALL: 'C.UTF-8' };

// In this locale, Java's own arguments lose every letter outside ASCII.
for (const call of CALLS) {
  test(`with LC_ALL=C: ${call.args.join(' ')}`, () => assertSameAsNkb(command, call, { LC_ALL: 'C' }));
}

test('the jar has every subcommand', () => {
  assert.equal(run(command, { args: ['--help'] }).stdout, nkb('--help').out);
});

test('bench', () => assertBenchRuns(command));

test('a reader that stops early ends it quietly', () => {
  const intoHead = ['bash', '-o', 'pipefail', '-c', '"$@" | head -n 1', 'bash'];
  const { status, stderr } = run([...intoHead, ...command], { args: ['replay', '--profile', 'mmc', 'hits-1.8.csv'] });
  assert.deepEqual([status, stderr], [141, '']);
});

test('a Turkish locale changes nothing', () => {
  const env = turkish();
  assert.match(run([java], { args: ['-XshowSettings:properties', '-version'] }, env).stderr, /user\.language = tr/);
  for (const call of [CHECK, HIT, MISSING_FILE, BROKEN_FILE]) {
    assertSameAsNkb(command, call, env);
  }
});

test("the JVM's options may follow -jar", () => {
  assertSameAsNkb([java, '-jar', '-Xmx32m', jar], CHECK, { LC_ALL: 'C' });
});

test('the jar may be named in an argument file', { skip: javaVersion < 9 }, () => {
  assertSameAsNkb([java, `@${file('options', `-jar "${jar}"`)}`], CHECK, UTF_8);
});

test('the jar and the temporary folder may have spaces and Chinese in their paths, and no copy stays', () => {
  const copy = join(newFolder('我的 服务器'), 'Native KB.jar');
  const temporary = newFolder('临时 文件');
  copyFileSync(jar, copy);
  assertSameAsNkb([java, `-Djava.io.tmpdir=${temporary}`, '-jar', copy], CHECK, UTF_8);
  assert.deepEqual(readdirSync(temporary), []);
});

test('a temporary folder that the locale cannot name is passed over', () => {
  const options = [`-Djava.io.tmpdir=${newFolder('临时')}`, `-Duser.home=${newFolder('home')}`];
  // New JVMs add a warning of their own.
  assert.match(run([java, ...options, '-jar', jar], CHECK, { LC_ALL: 'C' }).stdout, /is valid/);
});

test('a noexec temporary folder is passed over', needsMounts, () => {
  const temporary = newFolder('noexec');
  const options = [`-Djava.io.tmpdir=${temporary}`, `-Duser.home=${newFolder('home')}`];
  assertSameAsNkb([...withNoexec(temporary), java, ...options, '-jar', jar], CHECK);
});

test('with no folder that can run code, it names the remedy', needsMounts, () => {
  const noexec = newFolder('noexec');
  const options = ['java.io.tmpdir', 'user.home', 'user.dir'].map((property) => `-D${property}=${noexec}`);
  const { status, stdout, stderr } = run([...withNoexec(noexec), java, ...options, '-jar', jar], CHECK);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^nkb: .*cannot run the library from .*-Djava\.io\.tmpdir=FOLDER.*noexec\n$/);
});

test('the manifest grants native access', { skip: javaVersion < 24 }, () => {
  assertSameAsNkb([java, '--illegal-native-access=deny', '-jar', jar], CHECK);
});
