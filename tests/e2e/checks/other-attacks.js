// Projectiles and mobs: the profile's where it covers them, and otherwise the server's.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { serverHas } from '../harness/traits.js';
import { FLOOR } from '../harness/stage.js';
import { EXTREME_CONFIG, EXTREME_HIT, extremeHit } from './extreme-profile.js';
import { modernHit, packetOf, stepped, vanillaHit } from './formulas.js';
import { MMC_HIT, VANILLA_HIT, VANILLA_HIT_DECAYED, VANILLA_SPRINT_HIT } from './scenes.js';
import { mobVictim, rod, shot, shotBeside, thrown, twiceToMob, zombieAttack } from './special-scenes.js';

/** The tick of a projectile's packet depends on the server, and special-attacks.js checks it. */
const SCENES = {
  'arrow': shot('launch Attacker ARROW 0 0 3'),
  'Punch II': shot('launch-punch-arrow Attacker 2 0 0 3'),
  'snowball': thrown('SNOWBALL'),
  'egg': thrown('EGG'),
  'rod': rod,
  'zombie': zombieAttack,
  'mob victim': mobVictim,
};

const KEYED_CONFIG = `default-profile: keyed
profiles:
  keyed:
    extends: mmc
    projectile-vertical: 0.3001
    arrow-horizontal: 0.5001
    punch-horizontal: 0.2501
    punch-vertical: 0.05
    snowball-horizontal: 0.6001
    egg-horizontal: 0.7001
    rod-horizontal: 0.8001
    rod-vertical: 0.2001
    mob-attackers: profile
    mob-victims: profile
`;
const KEYED_ARROW = [0, 2400, 4000];
/** Each stage adds half along the line and half along the aim, and the order shows in the packet. */
const MMC_HALVES = [0.6, 0.6, 1 - 0.6, 1 - 0.6].map((share) => (0.8835 * share) / 2);
const MMC_SPRINT_VELOCITY = [0, 0.9055 * 0.4, MMC_HALVES.reduce((sum, half) => sum + half)];

const one = (vector) => [velocity(vector)];

/** What each configuration gives. A scene that it leaves out must be as on the bare server. */
function expectations(stage) {
  const { tickOrder } = stage.server.kind;
  // Where there is no harmless way to push with these, they stay the server's unless a key gives them a value.
  const allThrown = (vector) =>
    serverHas(stage, 'harmlessThrows') ? { snowball: one(vector), egg: one(vector), rod: one(vector) } : {};
  // On an old server a mob has moved one step by the time its packet leaves.
  const toMob = (vector) => twiceToMob(packetOf(tickOrder === 'legacy' ? stepped(vector) : vector));
  return [
    ['mmc', 'default-profile: mmc\n', {}],
    ['vanilla', 'default-profile: vanilla\n', {
      ...allThrown(VANILLA_HIT),
      'arrow': one(VANILLA_HIT),
      'Punch II': one([0, VANILLA_SPRINT_HIT[1], 12800]),
      'zombie': one(VANILLA_HIT),
      'mob victim': toMob(vanillaHit({ level: 1 })),
    }],
    ['modern', 'default-profile: modern\n', {
      'arrow': one(VANILLA_HIT_DECAYED),
      'Punch II': one([0, 2985, 6988]),
      'zombie': one(VANILLA_HIT_DECAYED),
      'mob victim': toMob(modernHit({ level: 1 })),
    }],
    ['extreme', EXTREME_CONFIG, {
      ...allThrown(EXTREME_HIT),
      'arrow': one(EXTREME_HIT),
      // Two levels add 2 * 0.6 and 0.1.
      'Punch II': one([0, 8643, 25600]),
      'zombie': one(EXTREME_HIT),
      'mob victim': toMob(extremeHit({ level: 1 })),
    }],
    // MMC has no friction, so these are the keys' own values.
    ['mmc with keys', KEYED_CONFIG, {
      'arrow': one(KEYED_ARROW),
      'Punch II': one([0, 2800, 8002]),
      'snowball': one([0, 2400, 4800]),
      'egg': one([0, 2400, 5600]),
      'rod': one([0, 1600, 6400]),
      'zombie': one(MMC_HIT),
      'mob victim': toMob(MMC_SPRINT_VELOCITY),
    }],
  ];
}

/** Plays the scenes on a server without the plugin, and returns their packets by name. */
export async function recordOtherAttacks(stage) {
  const bare = {};
  for (const [name, play] of Object.entries(SCENES)) {
    bare[name] = withoutTicks(await play(stage));
  }
  return bare;
}

/** A modern server takes a physics step before it sends these, which must not reach the packet. */
async function checkMovingVictims(stage, report) {
  await useConfig(stage, KEYED_CONFIG);
  for (const [name, height, push] of [['sliding', 0, '0.1 0 0'], ['falling', 0.5, '0.05 -0.1 0']]) {
    await stage.arrange();
    stage.victim.moveTo({ y: FLOOR + height, onGround: height === 0 });
    await stage.tick();
    await stage.equip(`push Victim ${push}`);
    await stage.probe('launch Attacker ARROW 0 0 3');
    report.packets(`mmc with keys, arrow on a ${name} victim`, withoutTicks(await stage.finish()), one(KEYED_ARROW));
  }
}

/** There, the step is another one. The profile of the server's own game has to keep it, and others to leave it out. */
async function checkSurroundings(stage, report) {
  const { formula, tickOrder } = stage.server.kind;
  const ownProfile = tickOrder === 'legacy' ? 'vanilla' : 'modern';
  for (const [name, play] of [['under a ceiling', shotBeside('STONE', 2)], ['in water', shotBeside('WATER', 0)]]) {
    if (ownProfile === formula) {
      await useConfig(stage, 'default-profile: server\n');
      const servers = withoutTicks(await play(stage));
      await useConfig(stage, `default-profile: ${ownProfile}\n`);
      report.packets(`the game's own profile, arrow ${name}`, withoutTicks(await play(stage)), servers);
    }
    await useConfig(stage, KEYED_CONFIG);
    report.packets(`mmc with keys, arrow ${name}`, withoutTicks(await play(stage)), one(KEYED_ARROW));
  }
}

export async function checkOtherAttacks(stage, report, bare) {
  for (const [label, config, expected] of expectations(stage)) {
    await useConfig(stage, config);
    for (const [name, play] of Object.entries(SCENES)) {
      report.packets(`${label}, ${name}`, withoutTicks(await play(stage)), expected[name] ?? bare[name]);
    }
  }
  await checkMovingVictims(stage, report);
  await checkSurroundings(stage, report);
}
