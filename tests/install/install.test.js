// Installs the product's build, and uses the copy as a C user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { program } from '../cli/nkb.js';

// The profile's 0.125 and 0.25 blocks a tick, at 8,000 packet units each.
const PACKET = '0 1000 2000\n';

const folder = mkdtempSync(join(tmpdir(), 'nkb-install-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const output = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' });

// Moved afterwards, so that no absolute path can be in use.
const prefix = join(folder, 'moved');
output('cmake', '--install', dirname(program), '--prefix', join(folder, 'installed'));
renameSync(join(folder, 'installed'), prefix);
process.env.PKG_CONFIG_PATH = dirname(output('find', prefix, '-name', 'nativekb.pc').trim());
const flags = (...which) => output('pkg-config', ...which, 'nativekb').trim().split(/\s+/);

for (const compiler of ['gcc', 'clang']) {
  test(`${compiler} builds a program through the CMake package`, () => {
    const build = join(folder, `cmake-${compiler}`);
    output('cmake', '-S', 'tests/install', '-B', build, `-DCMAKE_PREFIX_PATH=${prefix}`,
      `-DCMAKE_C_COMPILER=${compiler}`);
    output('cmake', '--build', build);
    assert.equal(output(join(build, 'consumer')), PACKET);
  });

  test(`${compiler} builds a program through pkg-config, without LTO`, () => {
    const consumer = join(folder, `consumer-${compiler}`);
    output(compiler, '-std=c11', '-fno-lto', '-o', consumer, 'tests/install/consumer.c',
      ...flags('--cflags', '--libs'));
    assert.equal(output(consumer), PACKET);
  });
}

test('every public header is installed and compiles by itself', () => {
  for (const header of readdirSync('native/include/nkb')) {
    output('gcc', '-std=c11', '-fsyntax-only', ...flags('--cflags'), join(prefix, 'include/nkb', header));
  }
});

test('every part of the library links, used or not', () => {
  output('gcc', '-o', join(folder, 'whole'), 'tests/install/consumer.c', ...flags('--cflags', '--libs-only-L'),
    '-Wl,--whole-archive', '-lnkb', '-Wl,--no-whole-archive', ...flags('--libs'));
});

test('the command is installed', () => {
  assert.match(output(join(prefix, 'bin/nkb'), '--version'), /^nkb \d/);
});
