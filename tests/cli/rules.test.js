import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const config = file('rules.yml', `rules:
  - {kit: [nodebuff, debuff], profile: minemen}
  - {client: bedrock, world: duels_*, profile: modern}
  - {item: stick, effect: speed, profile: kohi}
  - {permission: kb.vip, worldguard: pit, profile: hypixel}
  - {placeholder: '%a_b%', equals: c, profile: vanilla}
  - {client: 1.9-1.20.4, profile: badlion}
  - {client: 1.20.5+, combat-mode: old, profile: kohi}
arenas:
  duels: {world: duels_*, profile: mmc}
`);

for (const [options, profile] of [
  ['--kit Debuff', 'minemen'],
  ['--kit sumo', 'server'],
  ['--client bedrock --world duels_1 --at 0,0,0', 'modern'],
  ['--client 1.8 --world duels_1', 'mmc'],
  ['--item STICK --effect jump,speed', 'kohi'],
  ['--item STICK', 'server'],
  ['--client 1.20', 'badlion'],
  ['--client 1.12-1.16', 'badlion'],
  ['--client 1.20.5', 'server'],
  ['--client 26.1 --combat-mode Old', 'kohi'],
  ['--permission kb.vip --worldguard spawn,pit', 'hypixel'],
  ['--placeholder %a_b% --equals &aC', 'vanilla'],
]) {
  test(`which ${options}`, () => assert.equal(json(`which ${options} --config`, config).profile, profile));
}

test('which names the rule, and no arena', () => {
  const { arena, rule } = json('which --kit nodebuff --world duels_1 --config', config);
  assert.equal(arena, null);
  assert.match(rule, /^rule 1 \(.*rules.yml:2\): kit nodebuff or debuff$/);
});

test('which refuses a call that says too little', () => {
  for (const [options, message] of [['', /--world is missing/], ['--world w', /--at is missing/],
    ['--client pc', /bedrock, java/], ['--client 1.20-1.9', /older version first/], ['--equals c', /go together/]]) {
    const { status, err } = nkb(`which ${options}`);
    assert.equal(status, 2);
    assert.match(err, message);
  }
});

test('check counts the rules', () => assert.match(nkb('check', config).out, /1 arena, 7 rules, default profile/));
