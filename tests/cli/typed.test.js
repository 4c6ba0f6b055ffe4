import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const typed = (name) => `--config tests/data/typed/${name}.yml`;

test('worlds match as they were typed', () => {
  const worlds = {
    'world-comma-list': ['sumo1', 'sumo2'],
    'world-two-lines': ['sumo1', 'sumo2'],
    'world-list': ['a', 'b'],
    'world-smart-quotes': ['sumo_1', 'minecraft:sumo_2'],
  };
  for (const [name, matches] of Object.entries(worlds)) {
    const chosen = [...matches, 'other']
      .map((world) => json(`which ${typed(name)} --at 0,0,0 --world ${world}`).profile);
    assert.deepEqual(chosen, ['mmc', 'mmc', 'vanilla'], name);
  }
});

test('corners and --at take a position from the debug screen', () => {
  const at = (position) => json(`which ${typed('region-f3')} --world w --at`, position);
  assert.match(at('XYZ: -20.9 / 64.0 / -20.9').rule, /region \[-21, 64, -21\] to \[20, 128, 20\]/);
  assert.equal(at('-21.1 64 0').profile, 'vanilla');
});

test('descriptions and switches are read as they were meant', () => {
  assert.equal(json(`show p ${typed('description-colour-code')}`).description, '&cRed combo profile');
  assert.equal(json(`show p ${typed('description-folded')}`).description, 'Season 3 values.');
  assert.equal(json(`show p ${typed('ping-true')}`).values['ping-compensation'], 'on');
  for (const profile of ['classic', 'sumo', 'combo']) {
    assert.deepEqual(json(`show ${profile} ${typed('shipped-resaved-by-snakeyaml')}`).values,
      json(`show ${profile} --config tests/data/released/shipped.yml`).values);
  }
});

test('an option that is a switch takes on or off', () => {
  assert.deepEqual(json('hit --profile mmc --sprint=yes'), json('hit --profile mmc --sprint'));
  assert.deepEqual(json('hit --profile mmc --sprint=false'), json('hit --profile mmc'));
  assert.match(nkb('hit --profile mmc --sprint=2').err, /--sprint can only be on or off/);
});

test('an airborne arc has the air values', () => {
  const weak = file('weak.yml', 'profiles: {p: {horizontal: 0.1, vertical: 0.1}}');
  assert.deepEqual(json(`motion arc --airborne --profile p ${typed('motion-airborne')}`),
    json('motion arc --airborne --profile p --config', weak));
  assert.deepEqual(json(`motion arc --profile p ${typed('motion-airborne')}`), json('motion arc --profile vanilla'));
});

test('a part of a tick covers that part of its distance', () => {
  const distance = (ticks) => json(`motion after --ticks ${ticks}`).distance;
  assert.equal(distance(0.5), 0);
  assert.ok(Math.abs(distance(2.5) - (distance(2) + distance(3)) / 2) < 1e-12);
  assert.match(nkb('motion after --ticks 1,000').err, /--ticks is '1,000'\. Write a number with no comma/);
});
