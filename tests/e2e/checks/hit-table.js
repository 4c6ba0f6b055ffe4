// Every kind of hit on a victim in every state gets the profile, in one packet. Several pairs play side by side.

import { useConfig } from '../harness/config.js';
import { areExpectedPackets, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas, serverHas } from '../harness/traits.js';
import { FLOOR } from '../harness/stage.js';
import { KNOCKBACK, KNOCKBACK_NEEDS } from './foreign-scenes.js';
import { packetOf, vanillaHit } from './formulas.js';
import { HIT_KINDS, TABLE_CONFIG, tableHit } from './hit-kinds.js';
import { VICTIM_STATES } from './victim-states.js';

const LANES = 7;
/** A mob looks for a victim once a second. */
const PATIENCE_TICKS = 80;
const STURDY = 100;
const WALKING_SPEED = 0.01;
const WALKING_TICKS = 10;

function statesFor(stage, { isMob }) {
  const { tickOrder } = stage.server.kind;
  // An old server's mob attacks only a victim to whom it finds a path, and none leads into a fluid or the air.
  return VICTIM_STATES.filter(({ needs, hasNoPath }) =>
    serverHas(stage, needs) && !(isMob && hasNoPath && tickOrder === 'legacy'));
}

/** Returns the pairs, ten blocks apart: too far for a mob or a shock wave to reach the next. */
async function joinLanes(stage, count) {
  const others = Array.from({ length: count - 1 }, (_, lane) => [`Attacker${lane + 2}`, `Victim${lane + 2}`]);
  const bots = [stage.attacker, stage.victim, ...(await stage.join(...others.flat()))];
  return Array.from({ length: count }, (_, lane) =>
    ({ stage, attacker: bots[2 * lane], victim: bots[2 * lane + 1], x: -21.5 + 10 * lane, z: 8.5 }));
}

function sceneOf(lane, kind, state) {
  const { stage, attacker, victim, x, z } = lane;
  const blocks = (state.blocks ?? []).map(({ east = 0, up = 0, ...names }) =>
    `lay-block world ${x + east} ${FLOOR + up} ${z} 0 ${names[stage.server.kind.naming]}`);
  const gear = [`set-health ${victim.name} ${STURDY}`, state.gear?.(victim.name), kind.gear?.(attacker.name)];
  const options = { ...state, ...(kind.isMob && state.againstMobs), ...kind, ...lane };
  return { ...options, state, scenery: ['first-hit-only', ...blocks], gear: gear.filter(Boolean) };
}

/** Plays the scenes at once, and gives each its `hit` and its victim's `packets`. */
async function playTogether(stage, scenes) {
  await stage.arrange(...scenes);
  let waiting = scenes;
  for (let tick = 0; tick < PATIENCE_TICKS && waiting.length > 0; tick++) {
    for (const scene of waiting) {
      await scene.act(scene, tick);
    }
    // To and fro, so that a walker stays in their block.
    const step = (Math.floor(tick / WALKING_TICKS) % 2 === 0 ? 1 : -1) * WALKING_SPEED;
    scenes.filter(({ walks }) => walks).forEach(({ victim }) => victim.moveBy({ z: step }));
    await stage.tick();
    for (const scene of waiting) {
      scene.hit = await stage.lastHit(scene.victim);
    }
    waiting = waiting.filter(({ hit }) => !hit);
  }
  // A modern server sends a projectile's push after the victim's next move.
  scenes.filter(({ walks }) => walks).forEach(({ victim }) => victim.moveBy({ z: WALKING_SPEED }));
  const packets = withoutTicks(await stage.finish());
  for (const scene of scenes) {
    scene.packets = packets.filter((packet) => packet.startsWith(`t0 ${scene.victim.name} `));
  }
}

/** Returns what is wrong with a scene that has been played, if anything. */
function faultsOf({ state, victim, hit, packets, expect = tableHit }) {
  if (!hit) {
    return [`${state.name}: no damage event`];
  }
  const expected = [velocity(packetOf(expect(hit)), { to: victim.name })];
  const seen = packets.join(', ') || 'no packet';
  return areExpectedPackets(packets, expected) ? [] : [`${state.name}: ${seen}, expected ${expected}`];
}

function reportScenes(report, name, scenes, what) {
  const faults = scenes.flatMap(faultsOf);
  const count = `${scenes.length - faults.length} of ${scenes.length} ${what}`;
  report.check(name, faults.length === 0, [count, ...faults].join('\n       '));
}

/** Returns the scenes of the first kind of hit. */
async function playTable(stage, report, label, lanes, kinds) {
  let first;
  for (const kind of kinds) {
    const name = `${label}, ${kind.name}`;
    await ifServerHas(kind.needs, { stage, report, name }, async () => {
      const scenes = statesFor(stage, kind).map((state, index) => sceneOf(lanes[index % lanes.length], kind, state));
      for (let start = 0; start < scenes.length; start += lanes.length) {
        await playTogether(stage, scenes.slice(start, start + lanes.length));
      }
      reportScenes(report, name, scenes, 'states');
      first ??= scenes;
    });
  }
  return first;
}

/** Under the built-in profile, as a bridge fight has them. */
async function playAxes(stage, report, lanes) {
  await useConfig(stage, 'default-profile: vanilla\n');
  const directions = [[0, 2], [0, -2], [2, 0], [-2, 0], [0.004, 2], [2, -0.004], [-0.01, -2]];
  // Elsewhere, vanilla leaves these two to the server.
  const thrown = serverHas(stage, 'harmlessThrows') ? ['SNOWBALL', 'ENDER_PEARL'] : [];
  for (const type of ['click', 'ARROW', ...thrown]) {
    const scenes = directions.map(([aside, distance], index) => sceneOf(lanes[index], {
      aside,
      distance,
      expect: vanillaHit,
      act: ({ attacker, victim }, tick) => tick === 0 && (type === 'click'
        ? attacker.attack(victim)
        : stage.probe(`launch ${attacker.name} ${type} ${aside} 0 ${distance}`)),
    }, { name: `towards ${aside}, ${distance}` }));
    await playTogether(stage, scenes);
    reportScenes(report, `vanilla along each axis, ${type.toLowerCase()}`, scenes, 'directions');
  }
}

export async function checkHitTable(stage, report) {
  const lanes = await joinLanes(stage, LANES);
  await useConfig(stage, TABLE_CONFIG);
  const scenes = await playTable(stage, report, 'table', lanes, HIT_KINDS);
  const unproved = scenes.filter(({ proof, hit }) => proof && !(hit && proof(hit.before)));
  report.check('table, the states move their victims', unproved.length === 0,
    unproved.map(({ state, hit }) => `${state.name}: ${hit?.before}`).join('; ') || 'all that should');
  await playAxes(stage, report, lanes);
}

/** WorldGuard and Citizens have such listeners. The probe always listens to damage and velocity events. */
export async function checkHitTableWithListener(stage, report) {
  const lanes = await joinLanes(stage, LANES);
  await useConfig(stage, TABLE_CONFIG);
  for (const [, type] of Object.entries(KNOCKBACK).filter(([whose]) => serverHas(stage, KNOCKBACK_NEEDS[whose]))) {
    for (const priority of ['LOWEST', 'NORMAL', 'MONITOR']) {
      await stage.probe(`on-every Probe ${type} ${priority} nothing`);
    }
  }
  await playTable(stage, report, 'table beside a listener', lanes, HIT_KINDS);
  const heard = Number(await stage.probe('clear-lasting-rules'));
  report.check('table beside a listener, events heard', heard > 0, heard);
}
