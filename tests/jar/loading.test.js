// Loading as a plugin does: from a class loader of its own, into the plugin's folder.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { nkb } from '../cli/nkb.js';
import { jar, java, javaVersion, needsMounts, newFolder, turkish, withNoexec } from './java.js';

const version = nkb('--version').out.trim().split(' ')[1];
const classes = newFolder('classes');
execFileSync('javac', ['--release', '8', '-Xlint:-options', '-d', classes, 'tests/jar/ServerLife.java']);

/** Rejects unless every load works. The loader has no other folder to turn to, unless `spare` is one. */
function server(folder, { reloads = 1, benches = 0, spare = folder, prefix = [], options = [], env = {} } = {}) {
  const spares = ['java.io.tmpdir', 'user.home', 'user.dir'].map((property) => `-D${property}=${spare}`);
  const [executable, ...args] = [...prefix, java, ...spares, ...options, '-cp', classes, 'ServerLife', jar, version,
    folder, reloads, benches];
  return promisify(execFile)(executable, args, { env: { ...process.env, LC_ALL: 'C.UTF-8', ...env } });
}

test('two servers share a folder with spaces and Chinese in its path, and reload 100 times each', async () => {
  const folder = newFolder('我的 服务器/plugins/NativeKB/lib');
  await Promise.all([server(folder, { reloads: 100 }), server(folder, { reloads: 100 })]);
  assert.deepEqual(readdirSync(folder), []);
});

test("an old copy is swept, but not another server's new one, nor any other file", async () => {
  const folder = newFolder('leftovers');
  const [old, young, other] = [randomUUID(), randomUUID(), 'my'].map((start) => `${start}-libnativekb.so`);
  [old, young, other].forEach((name) => writeFileSync(join(folder, name), ''));
  [old, other].forEach((name) => utimesSync(join(folder, name), 1e9, 1e9));
  await server(folder);
  assert.deepEqual(readdirSync(folder).sort(), [young, other]);
});

test('it loads in a Turkish locale and with LC_ALL=C', async () => {
  await server(newFolder('lib'), { env: turkish() });
  await server(newFolder('lib'), { env: { LC_ALL: 'C' } });
});

test('either the temporary folder or the plugin folder may be noexec, but not all', needsMounts, async () => {
  const [noexec, plain] = [newFolder('noexec'), newFolder('lib')];
  const prefix = withNoexec(noexec);
  await server(plain, { prefix, spare: noexec });
  await server(noexec, { prefix, spare: plain });
  await assert.rejects(server(noexec, { prefix }), { stderr: /LibraryException: cannot run the library from/ });
});

test('with no folder to write into, it says so', async () => {
  const file = join(newFolder('blocked'), 'lib');
  writeFileSync(file, '');
  await assert.rejects(server(file), { stderr: /LibraryException: cannot write the library into/ });
});

test('a JVM that denies native access is told what to allow', { skip: javaVersion < 24 }, async () => {
  const [deny, allow] = ['--illegal-native-access=deny', '--enable-native-access=ALL-UNNAMED'];
  await assert.rejects(server(newFolder('lib'), { options: [deny] }), { stderr: new RegExp(`LibraryEx.*${allow}`) });
  await server(newFolder('lib'), { options: [deny, allow] });
});

test('two threads with small stacks run the benchmarks at once', async () => {
  const { stdout } = await server(newFolder('lib'), { benches: 2 });
  assert.equal(stdout.match(/^lookup_10000 +\d+\.\d\d /gm).length, 2);
});
