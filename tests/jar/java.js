// The Java under test, and the conditions to run it in.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { program } from '../cli/nkb.js';
import { folder } from './calls.js';

export const java = process.env.NKB_JAVA ?? 'java';
export const jar = resolve(dirname(program), 'NativeKB.jar');

const { stderr: versionText } = spawnSync(java, ['-version'], { encoding: 'utf8' });
export const javaVersion = Number(/version "(?:1\.)?(\d+)/.exec(versionText)[1]);

export function newFolder(name) {
  const path = join(folder, name);
  mkdirSync(path, { recursive: true });
  return path;
}

/** A decimal comma, and an I whose lower case is not i. Compiled here, so that the machine needs none installed. */
export function turkish() {
  const locales = newFolder('locales');
  execFileSync('localedef', ['-i', 'tr_TR', '-f', 'UTF-8', join(locales, 'tr_TR.UTF-8')]);
  return { LOCPATH: locales, LC_ALL: 'tr_TR.UTF-8' };
}

/** A prefix for a command, which then sees these folders as noexec mounts that nothing else sees. */
export function withNoexec(...folders) {
  const mountThenRun = 'while [ "$1" != -- ]; do mount -t tmpfs -o noexec none "$1" || exit; shift; done; shift; "$@"';
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', mountThenRun, 'sh', ...folders, '--'];
}

const [unshare, ...trial] = withNoexec(newFolder('trial'));
export const needsMounts = { skip: spawnSync(unshare, [...trial, 'true']).status !== 0 && 'this user cannot mount' };
