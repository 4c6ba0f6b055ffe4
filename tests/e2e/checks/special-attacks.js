// What a server makes of the attacks in special-scenes.js, and how much of that a profile changes.

import { useConfig } from '../harness/config.js';
import { explosion, isExpectedPacket, velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { FULL_HEALTH } from '../harness/stage.js';
import { EXTREME_CONFIG, EXTREME_HIT } from './extreme-profile.js';
import { MMC_HIT, MODERN_SPRINT_HIT, NETHERITE_SPRINT_HIT, VANILLA_HIT, VANILLA_HIT_DECAYED } from './scenes.js';
import { tickOfPluginDamage } from './shared-velocity.js';
import * as scenes from './special-scenes.js';

const NEXT_TICK = { tick: 1 };
const TO_ATTACKER = { to: 'Attacker' };
const TO_BYSTANDER = { to: 'Bystander' };
const PLAIN_HIT = { legacy: [velocity(VANILLA_HIT)], middle: [velocity(VANILLA_HIT)] };

/**
 * Each scene has the packets of the `legacy` and the `modern` game, or only their count or their end. From 1.9 to 1.13
 * they are `middle` if they differ. In one that `isModernRule`, no profile may change more than the victim's plain hit.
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
  },
  {
    name: 'full netherite',
    needs: 'NETHERITE_HELMET',
    play: scenes.fullNetherite,
    modern: [velocity(NETHERITE_SPRINT_HIT)],
  },
  {
    // Half of 0.4 along (1, 2), and 0.4 along the yaw.
    name: 'sweep',
    isModernRule: true,
    play: scenes.sweep,
    modern: [velocity([715, 3200, 4631], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // What the block leaves in the server's own velocity depends on the version.
    name: 'shield block',
    isModernRule: true,
    play: scenes.shieldBlock,
    endsWith: `health ${FULL_HEALTH}`,
  },
  { name: 'snowball on a shield', play: scenes.snowballOnShield, modern: [] },
  { name: 'rod on a shield', play: scenes.rodOnShield, modern: [] },
  {
    // The bystander gains 0.7 * (3.5 - 1.5) outwards and 0.7 upwards, and the attacker's fall stops.
    name: 'mace smash',
    needs: 'MACE',
    isModernRule: true,
    play: scenes.maceSmash,
    modern: [velocity([0, 79, 0], TO_ATTACKER), velocity([11199, 4972, 0], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // Two explosion packets and a velocity. Where the charge bursts depends on the version.
    name: 'wind charge, direct hit',
    needs: 'WIND_CHARGE',
    isModernRule: true,
    play: scenes.shot('launch Attacker WIND_CHARGE 0 0 1.5'),
    packetCount: 3,
  },
  {
    name: 'wind charge, near miss',
    needs: 'WIND_CHARGE',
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
  },
  { name: 'snowball', play: scenes.thrown('SNOWBALL'), ...PLAIN_HIT, middle: [], modern: [] },
  { name: 'egg', play: scenes.thrown('EGG'), ...PLAIN_HIT, middle: [], modern: [] },
  { name: 'rod', play: scenes.rod, ...PLAIN_HIT, middle: [], modern: [] },
  { name: 'zombie', play: scenes.zombieAttack, ...PLAIN_HIT, modern: [velocity(VANILLA_HIT_DECAYED)] },
  { name: 'damage(1, mob)', play: scenes.mobDamage, ...PLAIN_HIT, modern: [velocity(VANILLA_HIT)], isByPlugin: true },
  {
    // On an old server the mob has moved one step by the time the packet leaves.
    name: 'sprinting hit on a mob',
    play: scenes.mobVictim,
    modern: scenes.twiceToMob(MODERN_SPRINT_HIT),
    middle: scenes.twiceToMob([0, 2508, 3057]),
    legacy: scenes.twiceToMob([0, 2985, 3931]),
  },
];

function gameOf(stage) {
  const { combat, tickOrder } = stage.server.kind;
  return combat === tickOrder ? combat : 'middle';
}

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
    return ifServerHas('stockFormula', { stage, report, name }, () => {
      if (attack.packetCount) {
        report.equal(`${name}, packets`, packets.length, attack.packetCount);
      } else if (attack.endsWith) {
        report.packets(name, packets.slice(-1), [attack.endsWith]);
      } else {
        report.packets(name, packets, attack[gameOf(stage)] ?? attack.modern);
      }
    });
  });
  return bare;
}

export async function checkSpecialAttacks(stage, report, bare) {
  const { combat } = stage.server.kind;
  // 1.12 is between the two games, so neither profile is its own.
  if (gameOf(stage) !== 'middle') {
    const profile = combat === 'legacy' ? 'vanilla' : 'modern';
    await useConfig(stage, `default-profile: ${profile}\n`);
    const tick = tickOfPluginDamage(stage);
    await playAll(stage, report, `${profile} as the stock game`, SPECIAL_ATTACKS, (name, attack, packets) => {
      const expected = attack[combat] ?? bare[attack.name];
      report.packets(name, packets, attack.isByPlugin && tick > 0 ? [velocity(VANILLA_HIT, { tick })] : expected);
    });
  }

  const modernRules = SPECIAL_ATTACKS.filter((attack) => attack.isModernRule);
  const configs = [['extreme', EXTREME_CONFIG, EXTREME_HIT], ['mmc', 'default-profile: mmc\n', MMC_HIT]];
  for (const [label, config, plainHit] of configs) {
    await useConfig(stage, config);
    const underProfile = (packet) => (isExpectedPacket(packet, velocity(VANILLA_HIT)) ? velocity(plainHit) : packet);
    await playAll(stage, report, label, modernRules, (name, attack, packets) =>
      report.packets(name, packets, bare[attack.name].map(underProfile)));
  }
}
