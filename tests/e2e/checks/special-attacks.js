// What a server makes of the attacks in special-scenes.js, and how much of that a profile changes.

import { useConfig } from '../harness/config.js';
import { explosion, velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/server-kinds.js';
import { FULL_HEALTH } from '../harness/stage.js';
import { EXTREME_CONFIG, EXTREME_HIT } from './extreme-profile.js';
import { MMC_HIT, MODERN_SPRINT_HIT, NETHERITE_SPRINT_HIT, VANILLA_HIT, VANILLA_HIT_DECAYED } from './scenes.js';
import * as scenes from './special-scenes.js';

const NEXT_TICK = { tick: 1 };
const TO_ATTACKER = { to: 'Attacker' };
const TO_BYSTANDER = { to: 'Bystander' };

/**
 * A scene without `legacy` packets cannot be played on 1.8. In one that `isModernRule`, no profile may change more than
 * the plain hit on the victim.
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
  { name: 'full netherite', play: scenes.fullNetherite, modern: [velocity(NETHERITE_SPRINT_HIT)] },
  {
    // Half of 0.4 along (1, 2), and 0.4 along the yaw.
    name: 'sweep',
    isModernRule: true,
    play: scenes.sweep,
    modern: [velocity([715, 3200, 4631], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // (0, 0.4, 0.15) after one physics step.
    name: 'shield block',
    isModernRule: true,
    play: scenes.shieldBlock,
    modern: ['unsent (0.0000,0.3136,0.0819)', `health ${FULL_HEALTH}`],
  },
  { name: 'snowball on a shield', isModernRule: true, play: scenes.snowballOnShield, modern: [] },
  { name: 'rod on a shield', isModernRule: true, play: scenes.rodOnShield, modern: [] },
  {
    // The bystander gains 0.7 * (3.5 - 1.5) outwards and 0.7 upwards, and the attacker's fall stops.
    name: 'mace smash',
    isModernRule: true,
    play: scenes.maceSmash,
    modern: [velocity([0, 79, 0], TO_ATTACKER), velocity([11199, 4972, 0], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // The velocity is the first push plus the burst, after one physics step.
    name: 'wind charge, direct hit',
    isModernRule: true,
    play: scenes.shot('launch Attacker WIND_CHARGE 0 0 1.5'),
    modern: [
      explosion([0, 0, -0.131597], TO_ATTACKER),
      explosion([0, 0, 0.341833]),
      velocity([0, 2201, 3240], NEXT_TICK),
    ],
  },
  {
    name: 'wind charge, near miss',
    isModernRule: true,
    play: scenes.shot('launch Attacker WIND_CHARGE 0 -2 1.5'),
    modern: [explosion([0, 0.440994, -0.3911], TO_ATTACKER), explosion([0, 0.695177, 0.398331])],
  },
  {
    name: 'arrow',
    play: scenes.shot('launch Attacker ARROW 0 0 3'),
    modern: [velocity(VANILLA_HIT_DECAYED, NEXT_TICK)],
    legacy: [velocity(VANILLA_HIT)],
  },
  {
    name: 'arrow with Punch II',
    play: scenes.shot('launch-punch-arrow Attacker 2 0 0 3'),
    modern: [velocity([0, 2985, 6988], NEXT_TICK)],
    legacy: [velocity([0, 3686, 12800])],
  },
  { name: 'snowball', play: scenes.thrown('SNOWBALL'), modern: [], legacy: [velocity(VANILLA_HIT)] },
  { name: 'egg', play: scenes.thrown('EGG'), modern: [], legacy: [velocity(VANILLA_HIT)] },
  { name: 'rod', play: scenes.rod, modern: [], legacy: [velocity(VANILLA_HIT)] },
  {
    name: 'zombie',
    play: scenes.zombieAttack,
    modern: [velocity(VANILLA_HIT_DECAYED)],
    legacy: [velocity(VANILLA_HIT)],
  },
  { name: 'damage(1, mob)', play: scenes.mobDamage, modern: [velocity(VANILLA_HIT)], legacy: [velocity(VANILLA_HIT)] },
  {
    // On 1.8 the mob has moved one step by the time the packet leaves.
    name: 'sprinting hit on a mob',
    play: scenes.mobVictim,
    modern: scenes.twiceToMob(MODERN_SPRINT_HIT),
    legacy: scenes.twiceToMob([0, 2985, 3931]),
  },
];

/** `plainHit` is what stands in for the server's own walking hit on the victim. */
async function playAll(stage, report, label, attacks, plainHit = VANILLA_HIT) {
  for (const { name: attack, play, ...packets } of attacks) {
    const name = `${label}, ${attack}`;
    const check = async () => {
      const expected = packets[stage.server.kind.combat]
        .map((packet) => (packet === velocity(VANILLA_HIT) ? velocity(plainHit) : packet));
      report.packets(name, await play(stage), expected);
    };
    await (packets.legacy ? check() : ifServerHas('modernCombat', { stage, report, name }, check));
  }
}

export function checkSpecialAttacksBare(stage, report) {
  return playAll(stage, report, 'bare server', SPECIAL_ATTACKS);
}

export async function checkSpecialAttacks(stage, report) {
  const { ownProfile } = stage.server.kind;
  await useConfig(stage, `default-profile: ${ownProfile}\n`);
  await playAll(stage, report, `${ownProfile} as the bare server`, SPECIAL_ATTACKS);

  const modernRules = SPECIAL_ATTACKS.filter((attack) => attack.isModernRule);
  await useConfig(stage, EXTREME_CONFIG);
  await playAll(stage, report, 'extreme', modernRules, EXTREME_HIT);
  await useConfig(stage, 'default-profile: mmc\n');
  await playAll(stage, report, 'mmc', modernRules, MMC_HIT);
}
