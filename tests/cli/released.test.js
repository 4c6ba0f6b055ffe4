// The expected values come from the first release's build. Never compute them again with a later one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

const FOLDER = 'tests/data/released';
const packetOf = (row) => row.split(',').slice(-3).join(',');

// These two presets are now the measured models. CHANGELOG.md gives these lines to keep the old values.
const OLD_PRESETS = `profiles:
  minemen: {algorithm: mmc, total-horizontal: 0.9494, idle-reduction: 0.55550874, total-vertical: 0.9035}
  hypixel: {algorithm: vanilla, vertical-extra: 0.07}
`;

for (const name of ['shipped', 'custom']) {
  const [header, ...rows] = readFileSync(`${FOLDER}/${name}.csv`, 'utf8').trim().split('\n');
  for (const profile of new Set(rows.map((row) => row.split(',')[0]))) {
    test(`${profile} in the first release's ${name}.yml gives the packets of its recording`, () => {
      const own = rows.filter((row) => row.startsWith(`${profile},`));
      const recording = file('hits.csv', [header, ...own].join('\n'));
      const config = OLD_PRESETS.includes(` ${profile}: {`) ? file('old.yml', OLD_PRESETS) : `${FOLDER}/${name}.yml`;
      const { status, out, err } = nkb(`replay --profile ${profile} --config ${config}`, recording);
      assert.deepEqual([status, err], [0, '']);
      assert.deepEqual(out.trim().split('\n').slice(1).map(packetOf), own.map(packetOf));
    });
  }
}

test("the first release's arenas cover the same places", () => {
  const places = [
    ['sumo_1', '9,64,9', 'club'],
    ['mine', '9,64,9', 'modern'],
    ['lobby', '9,64,9', 'yes'],
    ['new world', '9,64,9', 'kohi'],
    ["maps/[PvP] Bob's", '9,64,9', 'hypixel'],
    ['world', '20.9,0,-20', 'bounded'],
    ['world', '21,0,0', 'yes'],
    ['world', '0,64,0', 'ranged'],
  ];
  for (const [world, at, profile] of places) {
    assert.equal(json(`which --config ${FOLDER}/custom.yml --at ${at} --world`, world).profile, profile, world);
  }
});
