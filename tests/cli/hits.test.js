import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const RECORDING = 'tests/data/hits-1.8.csv';
const recorded = readFileSync(RECORDING, 'utf8');
const rowsOf = (csv) => csv.trim().split('\n').map((line) => line.split(','));

test('hit gives the velocity and the packet', () => {
  const plain = json('hit --profile vanilla');
  assert.deepEqual(plain.velocity, [0, 0.36080000519752503, 0.4000000059604645]);
  assert.deepEqual(plain.packet, [0, 2886, 3200]);
  assert.deepEqual(json('hit --profile vanilla --sprint --knockback 2').packet, [0, 3686, 15200]);
  assert.deepEqual(json('hit --profile MMC --distance 4').packet, [0, 2897, 3232]);
  assert.match(nkb('hit --profile mmc --sprint').out, /^packet +0, 2897, 7067$/m);
});

test('replay brings back the columns that a recording lost', () => {
  const inputs = rowsOf(recorded).map((row) => row.slice(0, -6).join(',')).join('\n');
  const { status, out } = nkb('replay --profile vanilla', file('inputs.csv', inputs));
  assert.equal(status, 0);
  const numbers = (csv) => rowsOf(csv).map((row) => row.map((cell) => (Number.isNaN(+cell) ? cell : +cell)));
  assert.deepEqual(numbers(out), numbers(recorded));
});

test('verify fails under another profile', () => {
  assert.equal(nkb(`replay --profile vanilla --verify ${RECORDING}`).status, 0);
  const { status, out, err } = nkb(`replay --profile mmc --verify ${RECORDING}`);
  assert.equal(status, 1);
  assert.match(out, /^0 of 2496/);
  assert.match(err, /hits-1.8.csv:2: /);
});

test('a broken last row leaves no partial result', () => {
  const { status, out, err } = nkb('replay --profile vanilla', file('cut.csv', `${recorded}stand,1,2`));
  assert.deepEqual([status, out], [1, '']);
  assert.match(err, /cut.csv:2498: /);
});

test('a UTF-16 file is refused with the remedy', () => {
  const wide = file('wide.csv', Buffer.from(`\uFEFF${recorded}`, 'utf16le'));
  assert.match(nkb('replay --profile vanilla', wide).err, /Save it as CSV UTF-8/);
});
