// What a server makes of the attacks in special-scenes.js, and how much of that a profile changes.

import { useConfig } from '../harness/config.js';
import { explosion, velocity } from '../harness/packets.js';
import { forServer, ifServerHas } from '../harness/server-kinds.js';
import { FULL_HEALTH } from '../harness/stage.js';
import { EXTREME_CONFIG, EXTREME_HIT } from './extreme-profile.js';
import { MMC_HIT, MODERN_SPRINT_HIT, NETHERITE_SPRINT_HIT, VANILLA_HIT, VANILLA_HIT_DECAYED } from './scenes.js';
import * as scenes from './special-scenes.js';

const NEXT_TICK = { tick: 1 };
const TO_ATTACKER = { to: 'Attacker' };
const TO_BYSTANDER = { to: 'Bystander' };
const PLAIN_HIT = {
  legacy: [velocity(VANILLA_HIT)],
  wind: [velocity([0, 2486, 2800])],
  middle: [velocity(VANILLA_HIT)],
};

/**
 * Each scene has the packets of a bare server, as forServer() picks them, or only their count. In one that
 * `isModernRule`, no profile may change more than the plain hit on the victim.
 */
const SPECIAL_ATTACKS = [
  {
    name: 'uncharged sprint hit',
    isModernRule: true,
    play: scenes.unchargedSprintHit,
    modern: [velocity(VANILLA_HIT)],
  },
  {
    // The victim falls at (0.25 + 0.08) * 0.98, which a modern server leaves alone.
    name: 'airborne victim',
    play: scenes.airborneVictim,
    modern: [velocity([0, -2587, 5600])],
    legacy: [velocity([0, 2706, 7200])],
    wind: [velocity([0, 2186, 6199])],
  },
  { name: 'full netherite', needs: 'newGame', play: scenes.fullNetherite, modern: [velocity(NETHERITE_SPRINT_HIT)] },
  {
    // Half of 0.4 along (1, 2), and 0.4 along the yaw.
    name: 'sweep',
    isModernRule: true,
    play: scenes.sweep,
    modern: [velocity([715, 3200, 4631], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // (0, 0.4, 0.15) after one physics step. 1.12 does not push at all.
    name: 'shield block',
    isModernRule: true,
    play: scenes.shieldBlock,
    middle: ['unsent (0.0000,-0.0784,0.0000)', `health ${FULL_HEALTH}`],
    modern: ['unsent (0.0000,0.3136,0.0819)', `health ${FULL_HEALTH}`],
  },
  { name: 'snowball on a shield', play: scenes.snowballOnShield, modern: [] },
  { name: 'rod on a shield', play: scenes.rodOnShield, modern: [] },
  {
    // The bystander gains 0.7 * (3.5 - 1.5) outwards and 0.7 upwards, and the attacker's fall stops.
    name: 'mace smash',
    needs: 'newGame',
    isModernRule: true,
    play: scenes.maceSmash,
    modern: [velocity([0, 79, 0], TO_ATTACKER), velocity([11199, 4972, 0], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // Two explosion packets and a velocity. Where the charge bursts depends on the version.
    name: 'wind charge, direct hit',
    needs: 'newGame',
    isModernRule: true,
    play: scenes.shot('launch Attacker WIND_CHARGE 0 0 1.5'),
    packetCount: 3,
  },
  {
    name: 'wind charge, near miss',
    needs: 'newGame',
    isModernRule: true,
    play: scenes.shot('launch Attacker WIND_CHARGE 0 -2 1.5'),
    modern: [explosion([0, 0.440994, -0.3911], TO_ATTACKER), explosion([0, 0.695177, 0.398331])],
  },
  {
    name: 'arrow',
    play: scenes.shot('launch Attacker ARROW 0 0 3'),
    ...PLAIN_HIT,
    modern: [velocity(VANILLA_HIT_DECAYED, NEXT_TICK)],
  },
  {
    name: 'arrow with Punch II',
    play: scenes.shot('launch-punch-arrow Attacker 2 0 0 3'),
    modern: [velocity([0, 2985, 6988], NEXT_TICK)],
    middle: [velocity([0, 3686, 12800])],
    legacy: [velocity([0, 3686, 12800])],
    wind: [velocity([0, 3286, 12400])],
  },
  { name: 'snowball', play: scenes.thrown('SNOWBALL'), ...PLAIN_HIT, middle: [], modern: [] },
  { name: 'egg', play: scenes.thrown('EGG'), ...PLAIN_HIT, middle: [], modern: [] },
  { name: 'rod', play: scenes.rod, ...PLAIN_HIT, middle: [], modern: [] },
  { name: 'zombie', play: scenes.zombieAttack, ...PLAIN_HIT, modern: [velocity(VANILLA_HIT_DECAYED)] },
  { name: 'damage(1, mob)', play: scenes.mobDamage, ...PLAIN_HIT, modern: [velocity(VANILLA_HIT)] },
  {
    // On an old server the mob has moved one step by the time the packet leaves.
    name: 'sprinting hit on a mob',
    play: scenes.mobVictim,
    modern: scenes.twiceToMob(MODERN_SPRINT_HIT),
    middle: scenes.twiceToMob([0, 2508, 3057]),
    legacy: scenes.twiceToMob([0, 2985, 3931]),
    wind: scenes.twiceToMob([0, 2475, 3385]),
  },
];

/** Calls `check` with the name, the scene and the packets of each scene that this server has. */
async function playAll(stage, report, label, attacks, check) {
  for (const attack of attacks) {
    const name = `${label}, ${attack.name}`;
    const needs = attack.needs ?? (attack.legacy ? undefined : 'modernCombat');
    await ifServerHas(needs, { stage, report, name }, async () => check(name, attack, await attack.play(stage)));
  }
}

/** Returns the packets by the scenes' names. */
export async function checkSpecialAttacksBare(stage, report) {
  const bare = {};
  await playAll(stage, report, 'bare server', SPECIAL_ATTACKS, (name, attack, packets) => {
    bare[attack.name] = packets;
    if (attack.packetCount) {
      report.equal(`${name}, packets`, packets.length, attack.packetCount);
    } else {
      report.packets(name, packets, forServer(stage, attack));
    }
  });
  return bare;
}

export async function checkSpecialAttacks(stage, report, bare) {
  const { family, combat } = stage.server.kind;
  // 1.12 is between the two games, so neither profile is its own.
  if (family !== 'middle') {
    const profile = combat === 'legacy' ? 'vanilla' : 'modern';
    await useConfig(stage, `default-profile: ${profile}\n`);
    await playAll(stage, report, `${profile} as the stock game`, SPECIAL_ATTACKS, (name, attack, packets) =>
      report.packets(name, packets, attack[combat] ?? bare[attack.name]));
  }

  const modernRules = SPECIAL_ATTACKS.filter((attack) => attack.isModernRule);
  const configs = [['extreme', EXTREME_CONFIG, EXTREME_HIT], ['mmc', 'default-profile: mmc\n', MMC_HIT]];
  for (const [label, config, plainHit] of configs) {
    await useConfig(stage, config);
    const underProfile = (packet) => (packet === velocity(VANILLA_HIT) ? velocity(plainHit) : packet);
    await playAll(stage, report, label, modernRules, (name, attack, packets) =>
      report.packets(name, packets, (forServer(stage, attack) ?? bare[attack.name]).map(underProfile)));
  }
}
