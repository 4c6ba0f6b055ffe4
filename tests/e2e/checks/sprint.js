// The sprint rules, which a fork keeps in a flag of its own.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { packetOf, vanillaHit } from './formulas.js';
import { MMC_HIT, MMC_SPRINT_HIT, strike, VANILLA_HIT, VANILLA_SPRINT_HIT, WINDOW } from './scenes.js';

const TURN = 30;

const rule = (name) => `default-profile: p\nprofiles:\n  p: {extends: vanilla, sprint-rule: ${name}}\n`;
const inTurn = (...vectors) => vectors.map((vector, index) => velocity(vector, { tick: index * WINDOW }));
const nothing = () => {};

/** The attacker starts to sprint in the tick of the first hit. Each step is done in the tick of one hit, before it. */
async function sprintHits(stage, ...steps) {
  await stage.arrange();
  await stage.attacker.startSprinting();
  for (const [index, step] of steps.entries()) {
    await stage.advanceTo(index * WINDOW);
    await stage.probe('recharge Attacker');
    await step(stage.attacker);
    await stage.attacker.attack(stage.victim);
  }
  return stage.finish();
}

const wTap = (attacker) => attacker.stopSprinting().then(() => attacker.startSprinting());
const emptyCharge = (attacker) => attacker.swing();

export async function checkSprint(stage, report) {
  await useConfig(stage, 'default-profile: mmc\n');
  report.packets('mmc, a sprint and a click in one tick, then a click', await sprintHits(stage, nothing, nothing),
    inTurn(MMC_SPRINT_HIT, MMC_HIT));

  await useConfig(stage, rule('every-hit'));
  report.packets('every-hit, a held sprint', await sprintHits(stage, nothing, nothing, nothing),
    inTurn(VANILLA_SPRINT_HIT, VANILLA_SPRINT_HIT, VANILLA_SPRINT_HIT));

  await useConfig(stage, rule('w-tap'));
  report.packets('w-tap, a held sprint and then a tap', await sprintHits(stage, nothing, nothing, nothing, wTap),
    inTurn(VANILLA_SPRINT_HIT, VANILLA_HIT, VANILLA_HIT, VANILLA_SPRINT_HIT));

  report.packets('a turn and a sprint hit in one tick', await sprintHits(stage, (attacker) => attacker.turnTo(TURN)),
    inTurn(packetOf(vanillaHit({ yaw: TURN, level: 1 }))));

  await stage.arrange({ yaw: 2 * TURN });
  await stage.attacker.turnTo(0);
  await strike(stage, { sprint: true });
  report.packets('a turn to the victim and a sprint hit in one tick', await stage.finish(), inTurn(VANILLA_SPRINT_HIT));

  const name = 'w-tap, uncharged hits neither get nor spend the sprint';
  await ifServerHas('modernCombat', { stage, report, name }, async () => {
    report.packets(name, await sprintHits(stage, emptyCharge, emptyCharge, nothing),
      inTurn(VANILLA_HIT, VANILLA_HIT, VANILLA_SPRINT_HIT));
  });
}
