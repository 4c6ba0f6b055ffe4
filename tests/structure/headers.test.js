// Each public header compiles on its own, and so does the example in its first comment.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const INCLUDE = fileURLToPath(new URL('../../native/include', import.meta.url));
// What an example may use without declaring it.
const INPUTS = `const struct nkb_config *config, const struct nkb_profile *profile, const void *bytes, size_t size,
  struct nkb_observation *observations, size_t count`;

const headers = fs.readdirSync(`${INCLUDE}/nkb`).map((name) => {
  const [comment] = fs.readFileSync(`${INCLUDE}/nkb/${name}`, 'utf8').split('*/');
  return { name, example: [...comment.matchAll(/^ \* {5}(.*)/gm)].map(([, line]) => line).join('\n') };
});

test('the examples are found', () => {
  assert.match(headers.find(({ name }) => name === 'hit.h').example, /nkb_hit_compute\(/);
});

for (const { name, example } of headers) {
  test(`${name} and its example compile`, () => {
    const input = `#include <nkb/${name}>\n#include <stdio.h>
      struct nkb_config; struct nkb_profile; struct nkb_observation;
      void example(${INPUTS}) {\n${example}\n}\n`;
    const options = ['-std=c11', '-Wall', '-Wno-unused', '-Werror', '-fsyntax-only', '-I', INCLUDE, '-xc', '-'];
    const { status, stderr } = spawnSync(process.env.CC ?? 'cc', options, { input, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
  });
}
