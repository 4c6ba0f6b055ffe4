// A click that the attack buffer holds for a tick does all that the same click does on time.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { FULL_HEALTH } from '../harness/stage.js';
import { MMC_HIT, MMC_SPRINT_HIT, WINDOW } from './scenes.js';

const SWORD_DAMAGE = { legacy: 7, modern: 6 };
const SPEAR_DAMAGE = 3;

/** As a game client does it. A swing empties the attack charge. */
const clickAndSwing = ({ attacker, victim }) => attacker.attack(victim).then(() => attacker.swing());

/** `isRested` gives the second click a full charge. Without that, it has what ten ticks gave it. */
const SCENES = [
  { name: 'a charged sword', item: 'IRON_SWORD', isRested: true, damage: (combat) => SWORD_DAMAGE[combat] },
  {
    name: 'a charged sprint hit',
    item: 'IRON_SWORD',
    isRested: true,
    isSprinting: true,
    damage: (combat) => SWORD_DAMAGE[combat],
  },
  { name: 'a sword that is still charging', needs: 'modernCombat', item: 'IRON_SWORD' },
  {
    name: 'a spear jab',
    needs: 'IRON_SPEAR',
    item: 'IRON_SPEAR',
    isRested: true,
    strike: ({ attacker }) => attacker.stab(),
    damage: () => SPEAR_DAMAGE,
  },
];

/** A hit in tick 0, and another click in `tick`. Returns what came of them. */
async function twoClicks(stage, { item, isRested, isSprinting, strike = clickAndSwing }, tick) {
  await stage.arrange({ distance: 3, gear: `give Attacker ${item}` });
  await strike(stage);
  await stage.advanceTo(tick);
  if (isRested) {
    await stage.probe('recharge Attacker');
  }
  if (isSprinting) {
    await stage.attacker.startSprinting();
  }
  await strike(stage);
  await stage.advanceTo(WINDOW + 1);
  const packets = await stage.finish();
  return { packets, health: await stage.probe('get-health Victim'), charge: await stage.probe('get-charge Attacker') };
}

async function compare(stage, report, name, scene) {
  const onTime = await twoClicks(stage, scene, WINDOW);
  const early = await twoClicks(stage, scene, WINDOW - 1);
  const second = scene.isSprinting ? MMC_SPRINT_HIT : MMC_HIT;
  report.packets(`${name}, pushes`, early.packets, [velocity(MMC_HIT), velocity(second, { tick: WINDOW })]);
  const health = scene.damage ? FULL_HEALTH - 2 * scene.damage(stage.server.kind.combat) : Number(onTime.health);
  report.equal(`${name}, the victim's health`, Number(early.health), health);
  const charge = `${name}, ticks of charge afterwards`;
  await ifServerHas('modernCombat', { stage, report, name: charge }, () => {
    report.equal(charge, early.charge, onTime.charge);
  });
}

export async function checkHeldClicks(stage, report) {
  await useConfig(stage, 'default-profile: mmc\n');
  for (const scene of SCENES) {
    const name = `held click, ${scene.name}`;
    await ifServerHas(scene.needs, { stage, report, name }, () => compare(stage, report, name, scene));
  }
}
