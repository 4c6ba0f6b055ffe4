// What a server without the plugin makes of the attacks in special-scenes.js.

import { explosion, velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/server-kinds.js';
import { FLOOR, FULL_HEALTH } from '../harness/stage.js';
import { MODERN_SPRINT_HIT, VANILLA_HIT, VANILLA_HIT_DECAYED } from './scenes.js';
import * as scenes from './special-scenes.js';

const NEXT_TICK = { tick: 1 };
const TO_ATTACKER = { to: 'Attacker' };
const TO_BYSTANDER = { to: 'Bystander' };
// The entity tracker sends a mob's new velocity once because it changed, and once because the mob was hurt.
const twiceToMob = (vector) => [velocity(vector, { to: 'Mob' }), velocity(vector, { to: 'Mob' })];

/** A scene without `legacy` packets cannot be played on 1.8. */
const SPECIAL_ATTACKS = [
  { name: 'uncharged sprint hit', play: scenes.unchargedSprintHit, modern: [velocity(VANILLA_HIT)] },
  {
    // The victim falls at (0.25 + 0.08) * 0.98, which a modern server leaves alone.
    name: 'airborne victim',
    play: scenes.airborneVictim,
    modern: [velocity([0, -2587, 5600])],
    legacy: [velocity([0, 2706, 7200])],
  },
  { name: 'full netherite', play: scenes.fullNetherite, modern: [velocity([0, 3200, 3359])] },
  {
    // Half of 0.4 along (1, 2), and 0.4 along the yaw.
    name: 'sweep',
    play: scenes.sweep,
    modern: [velocity([715, 3200, 4631], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // (0, 0.4, 0.15) after one physics step.
    name: 'shield block',
    play: scenes.shieldBlock,
    modern: ['unsent (0.0000,0.3136,0.0819)', `health ${FULL_HEALTH}`],
  },
  {
    // The bystander gains 0.7 * (3.5 - 1.5) outwards and 0.7 upwards, and the attacker's fall stops.
    name: 'mace smash',
    play: scenes.maceSmash,
    modern: [velocity([0, 79, 0], TO_ATTACKER), velocity([11199, 4972, 0], TO_BYSTANDER), velocity(VANILLA_HIT)],
  },
  {
    // The velocity is the first push plus the burst, after one physics step.
    name: 'wind charge, direct hit',
    play: scenes.shot('launch Attacker WIND_CHARGE 0 0 1.5'),
    modern: [
      explosion([0, 0, -0.131597], TO_ATTACKER),
      explosion([0, 0, 0.341833]),
      velocity([0, 2201, 3240], NEXT_TICK),
    ],
  },
  {
    name: 'wind charge, near miss',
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
  { name: 'snowball', play: scenes.snowball, modern: [], legacy: [velocity(VANILLA_HIT)] },
  { name: 'damage(1, mob)', play: scenes.mobDamage, modern: [velocity(VANILLA_HIT)], legacy: [velocity(VANILLA_HIT)] },
  {
    // On 1.8 the mob has moved one step by the time the packet leaves.
    name: 'sprinting hit on a mob',
    play: scenes.mobVictim,
    modern: twiceToMob(MODERN_SPRINT_HIT),
    legacy: twiceToMob([0, 2985, 3931]),
  },
];

export async function checkSpecialAttacksBare(stage, report) {
  const [bystander] = await stage.join('Bystander');
  for (const { name: attack, play, ...expected } of SPECIAL_ATTACKS) {
    const name = `bare server, ${attack}`;
    const check = async () => {
      // Out of the way, unless the scene places it.
      await stage.probe(`place Bystander world 0.5 ${FLOOR} 0.5 0`);
      report.packets(name, await play(stage, bystander), expected[stage.server.kind.combat]);
    };
    await (expected.legacy ? check() : ifServerHas('modernCombat', { stage, report, name }, check));
  }
  await stage.leave(bystander);
}
