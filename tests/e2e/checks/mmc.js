// MMC's formula and its own sprint flag.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { hit, MMC_HIT, MMC_SPRINT_HIT, WINDOW } from './scenes.js';

// Horizontally (0.5301 - R + 0.3534 n) * 8000, where R is 0.035 * (distance - 0.4) past three blocks.
const WORKED_VALUES = [
  ['walking hit', {}, MMC_HIT],
  ['sprinting hit', { sprint: true }, MMC_SPRINT_HIT],
  ['Knockback II', { knockback: 2 }, [0, 2897, 9895]],
  ['aiming 90 degrees away', { yaw: 90 }, [-2120, 2897, 2120]],
  ['no reduction at 3 blocks', { distance: 3 }, MMC_HIT],
  ['reduction at 3.25 blocks', { distance: 3.25 }, [0, 2897, 3442]],
  ['reduction at 4 blocks', { distance: 4 }, [0, 2897, 3232]],
];

async function stopOutsideCooldown(stage) {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.advanceTo(1);
  await stage.attacker.stopSprinting();
  await stage.advanceTo(2);
  await stage.attacker.attack(stage.victim);
  return stage.finish();
}

/** The attacker is hit in tick 0, stops sprinting in the given tick, and hits back in the next. */
async function stopAfterBeingHit(stage, tick) {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.victim.attack(stage.attacker);
  await stage.advanceTo(tick);
  await stage.attacker.stopSprinting();
  await stage.tick();
  await stage.attacker.attack(stage.victim);
  return stage.finish();
}

async function threeHitsWithOneRestart(stage) {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.attacker.attack(stage.victim);
  await stage.advanceTo(WINDOW);
  await stage.attacker.attack(stage.victim);
  await stage.advanceTo(2 * WINDOW);
  await stage.attacker.startSprinting();
  await stage.attacker.attack(stage.victim);
  return stage.finish();
}

export async function checkMmc(stage, report) {
  await useConfig(stage, 'default-profile: mmc\n');
  for (const [name, options, expected] of WORKED_VALUES) {
    report.packets(`mmc, ${name}`, await hit(stage, options), [velocity(expected)]);
  }

  const attackerIsHit = velocity([0, 2897, -4240], { to: 'Attacker' });
  report.packets('sprint flag survives a stop', await stopOutsideCooldown(stage), [
    velocity(MMC_SPRINT_HIT, { tick: 2 }),
  ]);
  report.packets("sprint flag is cleared by a stop in the cooldown's last tick", await stopAfterBeingHit(stage, 9), [
    attackerIsHit,
    velocity(MMC_HIT, { tick: 10 }),
  ]);
  report.packets('sprint flag survives a stop just after the cooldown', await stopAfterBeingHit(stage, 10), [
    attackerIsHit,
    velocity(MMC_SPRINT_HIT, { tick: 11 }),
  ]);
  report.packets('sprint flag is spent by a hit, and earned again', await threeHitsWithOneRestart(stage), [
    velocity(MMC_SPRINT_HIT),
    velocity(MMC_HIT, { tick: WINDOW }),
    velocity(MMC_SPRINT_HIT, { tick: 2 * WINDOW }),
  ]);
}
