// Several arenas at once, each with its own profile. The victim's location chooses the arena.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { hit, MMC_HIT, twoFightsInOneTick, VANILLA_HIT } from './scenes.js';

const CONFIG = `default-profile: vanilla
profiles:
  heavy: {horizontal: 0.75, vertical: 0.25, friction: 0}
arenas:
  sumo-maps:
    world: sumo_*
    profile: mmc
  pit:
    world: world
    region: {from: [30, 0, 20], to: [20, 128, 30]}
    profile: heavy
`;
const PIT = { x: 25.5, z: 25.5 };
const HEAVY_HIT = [0, 2000, 6000];

async function checkLaterWorld(stage, report) {
  await stage.loadWorld('sumo_1');
  report.packets('a later world and a region, in one tick', await twoFightsInOneTick(stage, PIT, { world: 'sumo_1' }), [
    velocity(MMC_HIT, { to: 'OtherVictim' }),
    velocity(HEAVY_HIT),
  ]);
  report.packets("the region's coordinates in another world", await hit(stage, { world: 'sumo_1', ...PIT }), [
    velocity(MMC_HIT),
  ]);
}

export async function checkArenas(stage, report) {
  const start = stage.server.lines.length;
  const unmatched = /matches no loaded world/;
  await useConfig(stage, CONFIG);
  await stage.tickUntil(() => stage.server.lines.slice(start).some((line) => unmatched.test(line)));
  report.hasLine('arena without a world', stage.server.lines.slice(start), unmatched);

  await ifServerHas('mainThread', { stage, report, name: 'a later world' }, () => checkLaterWorld(stage, report));
  report.packets('outside every arena', await hit(stage), [velocity(VANILLA_HIT)]);
  report.packets("victim in the region's first block, attacker outside", await hit(stage, { x: 25.5, z: 20.125 }), [
    velocity(HEAVY_HIT),
  ]);
  report.packets("victim in the region's last block", await hit(stage, { x: 30.875, z: 30.875 }), [
    velocity(HEAVY_HIT),
  ]);
  report.packets('victim just outside the region, attacker inside', await hit(stage, { x: 25.5, z: 31.125 }), [
    velocity(VANILLA_HIT),
  ]);
}
