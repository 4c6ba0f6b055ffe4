// Where a server's classes are. A Paper or Folia download is a launcher, which unpacks the server when it is run.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';

const LAUNCHER_INDEX = 'META-INF/versions.list';

function jarsUnder(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.jar')).sort()
    .map((name) => path.join(folder, name));
}

/** Returns the server's class path. A launcher unpacks into `serverFolder`, where it finds its files again later. */
export function unpackServer(java, serverJar, serverFolder) {
  if (execFileSync('jar', ['tf', serverJar, LAUNCHER_INDEX], { encoding: 'utf8' }) === '') {
    return [serverJar];
  }
  mkdirSync(serverFolder, { recursive: true });
  execFileSync(java, ['-Dpaperclip.patchonly=true', '-jar', serverJar], { cwd: serverFolder, stdio: 'inherit' });
  return ['versions', 'libraries'].flatMap((name) => jarsUnder(path.join(serverFolder, name)));
}
