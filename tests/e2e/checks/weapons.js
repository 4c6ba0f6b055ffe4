// Newer weapons under the `modern` profile give the game's own push.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { VANILLA_HIT } from './scenes.js';

const jab = (attacker) => attacker.stab();

// A spear has one push, of 0.4 and 0.5 for each level. Sprinting adds nothing to it.
const WEAPONS = [
  {
    name: 'attack_knockback 2',
    gear: 'set-attribute Attacker attack_knockback 2',
    strike: (attacker, victim) => attacker.attack(victim),
    packet: [0, 3200, 9600],
  },
  {
    name: 'a sprinting spear jab',
    needs: 'IRON_SPEAR',
    gear: 'give Attacker IRON_SPEAR',
    strike: (attacker) => attacker.startSprinting().then(() => jab(attacker)),
    packet: VANILLA_HIT,
  },
  {
    name: 'a spear jab with Knockback II',
    needs: 'IRON_SPEAR',
    gear: 'give-weapon Attacker IRON_SPEAR 2',
    strike: jab,
    packet: [0, 3200, 11200],
  },
];

export async function checkWeapons(stage, report) {
  for (const profile of ['server', 'modern']) {
    await useConfig(stage, `default-profile: ${profile}\n`);
    for (const { name: weapon, needs, gear, strike, packet } of WEAPONS) {
      const name = `${profile}, ${weapon}`;
      await ifServerHas(needs, { stage, report, name }, async () => {
        await stage.arrange({ distance: 3, gear });
        await strike(stage.attacker, stage.victim);
        report.packets(name, await stage.finish(), [velocity(packet)]);
      });
    }
  }
}
