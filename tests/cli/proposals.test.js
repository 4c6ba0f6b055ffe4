import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const near = (actual, target) => assert.ok(Math.abs(actual - target) <= 0.01, `${actual} is not ${target}`);

function saved(result) {
  assert.equal(result.status, 0, result.err);
  return file('proposed.yml', result.out);
}

test('a tuned file stands alone, and nkb hit shows the targets', () => {
  const own = file('own.yml', 'profiles: {sumo: {extends: mmc, hit-delay: 8}}');
  for (const base of ['vanilla', 'sumo']) {
    const tuned = saved(nkb(`tune --base ${base} --slide 2,5 --sprint-slide 5 --height 1.4 --config`, own));
    near(json('hit --profile tuned --config', tuned).slide, 2.5);
    near(json('hit --profile tuned --config', tuned).height, 1.4);
    near(json('hit --profile tuned --sprint --config', tuned).slide, 5);
    assert.equal(/hit-delay +8/.test(nkb('show tuned --config', tuned).out), base === 'sumo');
  }
});

test('an impossible distance is refused with options that work', () => {
  const { status, out, err } = nkb('tune --base mmc --slide 80 --height 1');
  assert.deepEqual([status, out], [1, '']);
  assert.equal(nkb(`tune --base mmc ${/closest possible is (.*)/.exec(err)[1]}`).status, 0);
  assert.equal(nkb('tune --base mmc').status, 2);
  assert.match(nkb('tune --base server --slide 2').err, /uses the server's own knockback/);
});

test('a name stays text', () => {
  const name = "a: 'b' #c";
  const tuned = saved(nkb('tune --base mmc --slide 2 --name', name));
  assert.equal(nkb('which --world w --at 0,0,0 --config', tuned).out.split('\n')[0], name);
  for (const bad of ['', ' ', 'a\nb', '<<', 'n'.repeat(257)]) {
    assert.match(nkb('tune --base mmc --slide 2 --name', bad).err, /cannot be a profile's name/);
    assert.match(nkb('import friction 2 vertical 0.3 --name', bad).err, /cannot be a profile's name/);
  }
});

test('the recorded 1.8 hits fit back to vanilla', () => {
  const result = nkb('fit tests/data/hits-1.8.csv');
  assert.match(result.err, /As a test, \d+ hits were not used at first/);
  const verdict = nkb('replay --verify --profile fitted tests/data/hits-1.8.csv --config', saved(result));
  assert.equal(verdict.status, 0, verdict.err);
});

test('import reads a folder and the knockback folder in it, however its files were saved', () => {
  const folder = join(dirname(file('mark', '')), '击退 manager');
  mkdirSync(join(folder, 'knockback'), { recursive: true });
  const profile = (push) => `horizontal:\r\n  ground: ${push}\r\n  sprint_extra: 0.5\r\n`;
  file('击退 manager/knockback/default.yml', `\uFEFF${profile(0.5)}`);
  file('击退 manager/knockback/连击.yml', Buffer.from(`\uFEFF${profile(0.25)}`, 'utf16le'));
  file('击退 manager/players.db', '\0');
  const config = saved(nkb('import --prefix old-', folder));
  assert.match(nkb('check', config).out, /2 profiles, 0 arenas, default profile 'old-default'/);
  assert.equal(json('hit --profile old-连击 --config', config).packet[2], 2000);
});

test('import asks where a file could be from two tools, and prints nothing', () => {
  const path = file('fork.yml', 'knockback: {current: a, profiles: {a: {friction-horizontal: 2}}}');
  const asked = nkb('import', path);
  assert.deepEqual([asked.status, asked.out], [1, '']);
  assert.match(asked.err, /--from windspigot or --from nachospigot/);
  assert.match(nkb('import --from NachoSpigot', path).out, /friction: 0.5\n/);
  assert.equal(nkb('import --from spigot', path).status, 2);
  assert.match(nkb('import missing.yml').err, /missing.yml: Cannot open the file/);
});

test('import takes a list of values as a file or as its words', () => {
  const typed = nkb('import --name duel friction 3 horizontal 0.25');
  assert.match(typed.err, /use the vanilla 1.8 formula/);
  assert.equal(json('hit --profile duel --config', saved(typed)).packet[2], 2000);
  assert.equal(nkb('import --name duel --values', 'Friction=3, Horizontal=0.25').out, typed.out);
  const text = Buffer.from('\uFEFFFriction: 3\r\nHorizontal: 0.25\r\n', 'utf16le');
  assert.equal(nkb('import', file('duel.txt', text)).out, typed.out);
  assert.equal(nkb('import').status, 2);
});
