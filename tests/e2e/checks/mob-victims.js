// A mob's first step after a hit is the profile's vector.

import { useConfig } from '../harness/config.js';
import { ifServerHas } from '../harness/traits.js';
import { FLOOR } from '../harness/stage.js';
import { HIT_KINDS, TABLE_CONFIG, tableHit } from './hit-kinds.js';

const PATIENCE_TICKS = 6;
/** A position near 8 has lost the vector's last bits. */
const ROUNDING = 1e-9;
/** How far a shot must fall in each block, to hit a cow. */
const DROP = 0.3;

const describe = (vector) => vector.map((axis) => axis.toFixed(6)).join(', ');

async function firstStep(stage, kind) {
  const { attacker } = stage;
  await stage.arrange({ distance: 6, scenery: 'first-hit-only', gear: kind.gear?.(attacker.name) });
  const victim = await stage.spawnMob('COW', 8.5, 4.5);
  await stage.probe(`recharge ${attacker.name}`);
  const position = async () => (await stage.probe(`get-position ${victim.entityId}`)).split(',').map(Number);
  const start = await position();
  let now = start;
  for (let tick = 0; tick < PATIENCE_TICKS && now[1] === FLOOR; tick++) {
    await kind.act({ stage, attacker, victim, drop: DROP }, tick);
    await stage.tick();
    now = await position();
  }
  return { hit: await stage.lastHit(victim), step: now.map((axis, index) => axis - start[index]) };
}

export async function checkMobVictims(stage, report) {
  await useConfig(stage, TABLE_CONFIG);
  for (const kind of HIT_KINDS.filter(({ onMobs }) => onMobs)) {
    const name = `a cow's first step, ${kind.name}`;
    await ifServerHas(kind.needs, { stage, report, name }, async () => {
      const { hit, step } = await firstStep(stage, kind);
      const expected = hit && (kind.expect ?? tableHit)(hit);
      const isRight = hit !== null && step.every((axis, index) => Math.abs(axis - expected[index]) < ROUNDING);
      const wrong = hit ? `; expected ${describe(expected)}` : '; no damage event';
      report.check(name, isRight, describe(step) + (isRight ? '' : wrong));
    });
  }
}
