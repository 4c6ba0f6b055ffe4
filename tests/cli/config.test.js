import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const config = file('my arenas 场.yml', `
profiles:
  base: {algorithm: mmc, start-range: 2}
  'a "b"': {extends: base, total-horizontal: 0.7}
arenas:
  maps: {world: sumo_*, profile: base}
  pit: {world: world, region: {from: [-20, 0, -20], to: [20, 128, 20]}, profile: 'a "b"'}
`);

test('check sums up a good file in one line', () => {
  assert.deepEqual(nkb('check', config), {
    status: 0, out: `${config} is valid: 2 profiles, 2 arenas, default profile 'server'\n`, err: '',
  });
});

test('a broken file stops every command that reads it', () => {
  const broken = file('broken.yml', 'profiles:\n  p:\n    vertical: 100\n');
  for (const call of ['check', 'show mmc --config', 'hit --profile mmc --config']) {
    const { status, out, err } = nkb(call, broken);
    assert.deepEqual([status, out], [1, '']);
    assert.ok(err.startsWith(`${broken}:3:5: `), err);
  }
});

test('check refuses what a failed upload leaves', () => {
  for (const contents of ['', '\n', '# NativeKB\n']) {
    const { status, err } = nkb('check', file('empty.yml', contents));
    assert.equal(status, 1);
    assert.match(err, /The file has no settings/);
  }
});

test('show says where each value comes from', () => {
  const shown = json('show --config', config, 'A "B"');
  assert.deepEqual([shown.name, shown.algorithm, shown.extends], ['a "b"', 'mmc', 'base']);
  assert.deepEqual([shown.values['total-horizontal'], shown.values['start-range'], shown.values.friction], [0.7, 2, 0]);
  assert.equal(shown.sources['total-horizontal'], `${config}:4`);
  assert.equal(shown.sources['start-range'], `from base, ${config}:3`);
  assert.match(nkb('show vanilla').out, /^ {2}horizontal-extra +0\.5 +vanilla default$/m);
});

test('which gives the name, then the rule', () => {
  assert.match(nkb('which --world SUMO_3 --at 0,64,0 --config', config).out, /^base\narena maps .*pattern sumo_\*\n$/);
  assert.match(nkb('which --world world --at -20,0,20.9 --config', config).out, /^a "b"\narena pit .*region/);
  assert.match(nkb('which --world world --at -20.1,0,0 --config', config).out, /^server\ndefault-profile/);
  assert.equal(json('which --world world --at 0,0,0 --config', config).arena, 'pit');
});
