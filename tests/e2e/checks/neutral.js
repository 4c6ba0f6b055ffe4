// Installing the plugin changes no hit, and neither does the profile "vanilla".

import { readConfig, useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { FLOOR } from '../harness/stage.js';
import { hit, MODERN_SPRINT_HIT, VANILLA_HIT, VANILLA_SPRINT_HIT } from './scenes.js';

const JUMP_HEIGHTS = [0.42, 0.7532, 1.0013, 1.1661, 1.2492, 1.2522, 1.1768, 1.0244, 0.7967];

async function hitInJump(stage, ticksInAir) {
  await stage.arrange();
  for (const height of JUMP_HEIGHTS.slice(0, ticksInAir)) {
    stage.victim.moveTo({ y: FLOOR + height, onGround: false });
    await stage.tick();
  }
  await stage.attacker.attack(stage.victim);
  return stage.finish();
}

const SCENES = {
  'walking hit': (stage) => hit(stage),
  'sprinting hit': (stage) => hit(stage, { sprint: true }),
  'Knockback II': (stage) => hit(stage, { knockback: 2 }),
  'angled hit': (stage) => hit(stage, { aside: 1.3, distance: 1.7, yaw: -21.5 }),
  'angled sprint with Knockback I': (stage) => hit(stage, { aside: -2.1, yaw: 61.7, sprint: true, knockback: 1 }),
  'rising victim': (stage) => hitInJump(stage, 2),
  'falling victim': (stage) => hitInJump(stage, JUMP_HEIGHTS.length),
};

/** Plays the scenes on a server without the plugin, and returns their packets by name. */
export async function recordPlainHits(stage, report) {
  const bare = {};
  for (const [name, play] of Object.entries(SCENES)) {
    bare[name] = await play(stage);
  }
  report.packets('bare server, walking hit', bare['walking hit'], [velocity(VANILLA_HIT)]);
  const sprintHit = { legacy: VANILLA_SPRINT_HIT, modern: MODERN_SPRINT_HIT }[stage.server.kind.combat];
  report.packets('bare server, sprinting hit', bare['sprinting hit'], [velocity(sprintHit)]);
  const all = Object.values(bare);
  report.check('bare server, one packet a hit', all.every((packets) => packets.length === 1), all.flat().join(', '));
  return bare;
}

async function compare(stage, report, label, bare) {
  for (const [name, play] of Object.entries(SCENES)) {
    report.packets(`${label}, ${name}`, await play(stage), bare[name]);
  }
}

export async function checkFirstStart(stage, report, bare) {
  report.hasLine('first start, console', stage.server.lines, /default-profile/);
  report.hasLine('first start, knockback.yml', readConfig(stage).split('\n'), /^default-profile:/);
  await compare(stage, report, 'generated config', bare);
}

export async function checkVanilla(stage, report, bare) {
  await useConfig(stage, 'default-profile: vanilla\n');
  await compare(stage, report, 'vanilla', bare);
}
