import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const packet = (options) => json(`hit ${options}`).packet;

test('hit plays each scene', () => {
  const scenes = {
    'minemen --sprint --victim-sprint toward': [0, 2891, 7595],
    'minemen --sprint --victim-sprint away': [0, 2891, 6076],
    'minemen --aim 90': [-2109, 2891, 2109],
    'minemen --projectile arrow --punch 2 --distance 10': [0, 2891, 13819],
    'minemen --projectile snowball --self': [-1491, 2891, 617],
    'minemen-combo --falling 0.37663': [0, -400, 4219],
    'hypixel --explosion fireball --distance 0': [0, 14400, 0],
    'hypixel --explosion tnt --distance 3 --power 1': [0, -627, 0],
    'modern --projectile arrow': [0, 2201, 1747],
  };
  for (const [scene, expected] of Object.entries(scenes)) {
    assert.deepEqual(packet(`--profile ${scene}`), expected, scene);
  }
});

test('a scene that makes no sense, or that the profile leaves alone, says what to do', () => {
  const refusals = [
    ['hit --profile mmc --projectile rod', 1, /rods use the server's own knockback.*set 'rods: profile'/],
    ['hit --profile vanilla --mace-wave', 1, /set 'mace-wave-scale: 1'/],
    ['hit --profile vanilla --projectile egg --punch 1', 2, /--punch is only for an arrow/],
    ['hit --profile vanilla --projectile egg --explosion tnt', 2, /Choose one/],
    ['hit --profile vanilla --explosion nuke', 2, /fireball, tnt, crystal, wind-charge or other/],
    ['tune --base vanilla --explosion fireball --distance 12 --height 4', 1, /do not reach 12 blocks/],
    ['tune --base vanilla --projectile rod --sprint-slide 4', 2, /only for a melee hit/],
  ];
  for (const [call, status, message] of refusals) {
    const answer = nkb(call);
    assert.equal(answer.status, status, call);
    assert.match(answer.err, message);
  }
});

test('tune gives a fireball jump of 12 blocks, which hit confirms', () => {
  for (const base of ['vanilla', 'minemen', 'hypixel']) {
    const config = file('tuned.yml', nkb(`tune --base ${base} --explosion fireball --slide 12 --height 4`).out);
    const { slide, height } = json('hit --profile tuned --explosion fireball --config', config);
    assert.ok(Math.abs(slide - 12) <= 0.01 && Math.abs(height - 4) <= 0.01, `${base}: ${slide}, ${height}`);
  }
});

test('compare and its page show the pushes that a profile covers', () => {
  const [hypixel, mmc] = json('compare hypixel mmc');
  assert.equal(hypixel.tnt.slide, json('hit --profile hypixel --explosion tnt').slide);
  assert.equal(mmc.tnt, undefined);
  const page = file('page.html', '');
  const { out } = nkb('compare hypixel mmc --html', page);
  assert.match(out, /^TNT from 2\.5 blocks\n {2}slide \(blocks\) +6\.661 +server$/m);
  assert.doesNotMatch(out, /Sweep|Egg|victim sprints/);
  assert.match(readFileSync(page, 'utf8'), /TNT from 2\.5 blocks<td>6\.661.*the server's own knockback/);
});
