// Debian's Maven, offline, with a local repository of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { program } from '../cli/nkb.js';

export const build = dirname(program);

export const folder = mkdtempSync(join(tmpdir(), 'nkb-maven-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const localRepository = join(folder, 'm2');

export function output(command, ...args) {
  const env = { ...process.env, MAVEN_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' };
  const { status, stdout, stderr, error } = spawnSync(command, args, { env, encoding: 'utf8', maxBuffer: 1 << 26 });
  assert.ifError(error);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export function maven(...args) {
  output('mvn', '--batch-mode', '--quiet', '--offline', '-Daether.offline.protocols=file',
    '--settings', resolve('tests/maven/settings.xml'), `-Dmaven.repo.local=${localRepository}`, ...args);
}

/** The sorted paths of a folder's files, from that folder. */
export function filesIn(root, path = '') {
  return readdirSync(join(root, path), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(root, join(path, entry.name)) : join(path, entry.name))).sort();
}
