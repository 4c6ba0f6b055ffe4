// What a server did without the plugin, kept for as long as the server and the suite stay the same.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from './java.js';

const SUITE = fileURLToPath(new URL('..', import.meta.url));
const CACHE = path.join(SUITE, '..', '..', 'build', 'e2e-bare');

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules').flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(file) : [readFileSync(file, 'utf8')];
  });
}

export class BareCache {
  /** What checks/survey.js found. */
  traits;
  /** Maps a check's name to its `result`, and to the `outcomes` that it reported. */
  checks = {};
  #file;

  /** With `startsEmpty`, all is played again. */
  constructor({ java, serverJar }, startsEmpty) {
    const inputs = [java, serverJar, statSync(serverJar).mtimeMs, ...sourcesIn(SUITE)];
    this.#file = path.join(CACHE, `${hashOf(inputs)}.json`);
    if (!startsEmpty && existsSync(this.#file)) {
      Object.assign(this, JSON.parse(readFileSync(this.#file, 'utf8')));
    }
  }

  save() {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${this.#file}.${process.pid}`, JSON.stringify(this));
    renameSync(`${this.#file}.${process.pid}`, this.#file);
  }
}
