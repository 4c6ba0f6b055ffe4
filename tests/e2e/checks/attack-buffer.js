// A click that comes just before the victim's no-damage window ends lands when it ends, once.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { FULL_HEALTH } from '../harness/stage.js';
import { ifServerHas } from '../harness/traits.js';
import { clicks, MMC_HIT, MMC_SPRINT_HIT, strike, upTo, VANILLA_HIT, WINDOW } from './scenes.js';

const FIST_DAMAGE = 1;
const SWORD_DAMAGE = { legacy: 7, modern: 6 };

const mmcHitsAt = (...ticks) => ticks.map((tick) => velocity(MMC_HIT, { tick }));

/** A fist in tick 0, then a sword in the given ticks. A hit that lands twice shows only in the victim's health. */
async function fistThenSword(stage, ticks) {
  await stage.arrange();
  await stage.attacker.attack(stage.victim);
  await stage.tick();
  await stage.probe('give-sword Attacker 0');
  for (const tick of ticks) {
    await stage.advanceTo(tick);
    await stage.probe('recharge Attacker');
    await stage.attacker.attack(stage.victim);
  }
  await stage.tick(WINDOW);
  return [...(await stage.finish()), `health ${stage.victim.health}`];
}

/** A game client swings after each click, and a modern server takes a swing as spending the attack charge. */
async function earlySprintClickWithSwing(stage) {
  await stage.arrange();
  await stage.attacker.attack(stage.victim);
  await stage.advanceTo(WINDOW - 1);
  await strike(stage, { sprint: true });
  await stage.attacker.swing();
  await stage.tick(WINDOW);
  return [...(await stage.finish()), `health ${stage.victim.health}`];
}

export function checkEarlyClick(stage, report, name) {
  return ifServerHas('attackBuffer', { stage, report, name }, async () => {
    report.packets(name, await clicks(stage, [0, 9]), mmcHitsAt(0, 10));
  });
}

/** A fork's anticheat hears of packets from the server's own handler, so no click may go around that. */
export async function checkPacketListeners(stage, report) {
  const ticks = upTo(2 * WINDOW - 1);
  await useConfig(stage, 'default-profile: mmc\n');
  await stage.probe('listen-to-clicks');
  report.packets("the buffer beside a fork's packet listener", await clicks(stage, ticks), mmcHitsAt(0, 10, 20));
  report.equal('clicks that the listener heard', Number(await stage.probe('stop-listening-to-clicks')), ticks.length);
}

export async function checkAttackBuffer(stage, report) {
  await useConfig(stage, 'default-profile: mmc\n');
  await checkEarlyClick(stage, report, 'buffer 1, click 1 tick early');
  report.packets('buffer 1, click 2 ticks early', await clicks(stage, [0, 8]), mmcHitsAt(0));
  report.packets('buffer 1, two clicks 1 tick early', await clicks(stage, [0, 9, 9]), mmcHitsAt(0, 10));
  report.packets('buffer 1, another click in the landing tick', await clicks(stage, [0, 9, 10]), mmcHitsAt(0, 10));

  const health = FULL_HEALTH - FIST_DAMAGE - SWORD_DAMAGE[stage.server.kind.combat];
  const swordLandsOnce = [...mmcHitsAt(0, 10), `health ${health}`];
  report.packets('buffer 1, stronger click 1 tick early', await fistThenSword(stage, [9]), swordLandsOnce);
  report.packets('buffer 1, stronger click early and on time', await fistThenSword(stage, [9, 10]), swordLandsOnce);

  report.packets('buffer 1, an early sprint click keeps its charge', await earlySprintClickWithSwing(stage), [
    velocity(MMC_HIT),
    velocity(MMC_SPRINT_HIT, { tick: WINDOW }),
    `health ${FULL_HEALTH - 2 * FIST_DAMAGE}`,
  ]);

  const everyTick = Array.from({ length: 4 * WINDOW }, (_, tick) => tick);
  report.packets('buffer 1, a click in ticks 0 to 39', await clicks(stage, everyTick), mmcHitsAt(0, 10, 20, 30, 40));

  await useConfig(stage, 'default-profile: patient\nprofiles:\n  patient: {extends: mmc, attack-buffer: 2}\n');
  report.packets('buffer 2, click 2 ticks early', await clicks(stage, [0, 8]), mmcHitsAt(0, 10));

  await useConfig(stage, 'default-profile: vanilla\n');
  report.packets('vanilla, click 1 tick early', await clicks(stage, [0, 9]), [velocity(VANILLA_HIT)]);
}
