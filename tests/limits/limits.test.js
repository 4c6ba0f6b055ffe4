import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCapped } from './capped.js';
import { BELOW_THE_LIMITS, PAST_A_LIMIT } from './cases.js';

const program = process.env.NKB ?? 'build/nkb';

for (const [name, [limit, write, command]] of Object.entries(PAST_A_LIMIT)) {
  test(`refuses within 512 MiB: ${name}`, () => {
    const { status, messages } = runCapped(program, { command, contents: write() });
    assert.equal(status, 1);
    assert.ok(messages.includes(`limit is ${limit}`), messages.slice(-400));
  });
}

// The others take the same ways through the code, and scripts/bench-limits runs them all.
for (const name of ['profiles, in one chain', 'arenas, nested', 'a long world behind aliases']) {
  test(`accepts within 512 MiB: ${name}`, () => {
    const [size, write, command] = BELOW_THE_LIMITS[name];
    const { status, messages } = runCapped(program, { command, contents: write(size) });
    assert.equal(status, 0, messages.slice(-400));
  });
}
