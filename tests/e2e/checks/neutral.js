// Installing the plugin changes no hit, and each game's built-in profile gives that game's hits on every server.

import { readConfig, useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { FLOOR } from '../harness/stage.js';
import { modernHit, packetOf, stockHit, vanillaHit } from './formulas.js';
import { strike } from './scenes.js';

const JUMP_HEIGHTS = [0.42, 0.7532, 1.0013, 1.1661, 1.2492, 1.2522, 1.1768, 1.0244, 0.7967];
const FORMULAS = { vanilla: vanillaHit, modern: modernHit };

const SCENES = {
  'walking hit': {},
  'sprinting hit': { sprint: true },
  'Knockback II': { knockback: 2 },
  'angled hit': { aside: 1.3, distance: 1.7, yaw: -21.5 },
  'angled sprint with Knockback I': { aside: -2.1, yaw: 61.7, sprint: true, knockback: 1 },
  'rising victim': { ticksInAir: 2 },
  'falling victim': { ticksInAir: JUMP_HEIGHTS.length },
};

/** Returns the packets, and what a formula needs to predict them. */
async function play(stage, { sprint = false, knockback = 0, ticksInAir = 0, aside = 0, distance = 2, yaw = 0 }) {
  await stage.arrange({ aside, distance, yaw });
  for (const height of JUMP_HEIGHTS.slice(0, ticksInAir)) {
    stage.victim.moveTo({ y: FLOOR + height, onGround: false });
    await stage.tick();
  }
  const before = (await stage.probe('get-velocity Victim')).split(',').map(Number);
  await strike(stage, { sprint, knockback });
  const inputs = { before, away: [aside, distance], yaw, level: knockback + Number(sprint), airborne: ticksInAir > 0 };
  const byFormula = (formula) => [velocity(packetOf(formula(inputs)), { tick: ticksInAir })];
  return { packets: await stage.finish(), byFormula };
}

/** Plays the scenes on a server without the plugin, and returns their packets by name. */
export async function recordPlainHits(stage, report) {
  const bare = {};
  for (const [name, scene] of Object.entries(SCENES)) {
    const { packets, byFormula } = await play(stage, scene);
    const title = `bare server and its formula, ${name}`;
    await ifServerHas('stockFormula', { stage, report, name: title }, () => {
      report.packets(title, packets, byFormula((inputs) => stockHit(stage.server.kind, inputs)));
    });
    bare[name] = packets;
  }
  return bare;
}

export async function checkFirstStart(stage, report, bare) {
  report.hasLine('first start, console', stage.server.lines, /default-profile/);
  report.hasLine('first start, knockback.yml', readConfig(stage).split('\n'), /^default-profile:/);
  for (const [name, scene] of Object.entries(SCENES)) {
    report.packets(`generated config, ${name}`, (await play(stage, scene)).packets, bare[name]);
  }
}

export async function checkGameProfiles(stage, report) {
  for (const [profile, formula] of Object.entries(FORMULAS)) {
    await useConfig(stage, `default-profile: ${profile}\n`);
    for (const [name, scene] of Object.entries(SCENES)) {
      const { packets, byFormula } = await play(stage, scene);
      report.packets(`${profile}, ${name}`, packets, byFormula(formula));
    }
  }
}
