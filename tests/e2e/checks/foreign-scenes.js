// Scenes in which the velocity is not the profile's. Each names how many packets a server without the plugin sends,
// which proves that the scene took place: one number, or one for 1.8 and one for modern servers.

import { FLOOR } from '../harness/stage.js';
import { strike } from './scenes.js';
import { castRod, raiseShield } from './special-scenes.js';

export const PUSH = 'push Victim 1 1 0';
export const PUSHED = [8000, 8000, 0];
const HOOK_TICKS = 4;
const ARROW = 'launch Attacker ARROW 0 0 3';

/** A sprinting hit, with the probe's requests in place. */
export async function hitWith(stage, ...requests) {
  await stage.arrange();
  for (const request of requests) {
    await stage.probe(request);
  }
  await strike(stage, { sprint: true });
}

/** Fire makes the server send its own copy of the velocity, which shows what a hit without a packet left there. */
async function revealVelocity(stage) {
  await stage.tick();
  await stage.probe('set-timer Victim 0 ignite Victim');
}

async function strongerHitInWindow(stage) {
  await hitWith(stage);
  await stage.tick();
  await stage.equip('give-sword Attacker 0');
  await strike(stage, { sprint: true });
}

async function blockedHit(stage) {
  await raiseShield(stage);
  await strike(stage, { sprint: true });
}

/** A 1.8 hook tries again in each tick that it touches the victim, and a bare modern one never, so rules go unused. */
async function rodIntoSafeZone(stage) {
  await stage.arrange();
  await castRod(stage);
  for (let tick = 0; tick < HOOK_TICKS; tick++) {
    await stage.probe('on-damage NORMAL cancel');
    await stage.tick();
  }
  await stage.probe('clear-rules');
}

async function fall(stage) {
  await stage.arrange();
  for (const height of [6, 4, 2, 0.5, 0]) {
    stage.victim.moveTo({ y: FLOOR + height, onGround: height === 0 });
    await stage.tick();
  }
}

const requestAlone = (request) => async (stage) => {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.probe(request);
};

function scene(name, counts, play, needs) {
  const [legacy, modern = legacy] = [counts].flat();
  return { name, packetCount: { legacy, modern }, play, needs };
}

const cancelledVelocityScenes = (priority) => {
  const cancel = `on-velocity ${priority} cancel`;
  return [
    // After a cancelled melee event, the entity tracker fires a second one.
    scene(`first velocity event cancelled at ${priority}`, 1, (stage) => hitWith(stage, cancel)),
    // A modern tracker tries again in every tick, until its event is let through.
    scene(`both velocity events cancelled at ${priority}, then fire`, [1, 2], async (stage) => {
      await hitWith(stage, cancel, cancel);
      await revealVelocity(stage);
    }),
    scene(`an arrow's velocity event cancelled at ${priority}`, [0, 1], requestAlone(`${ARROW} ${cancel}`)),
  ];
};

/** The server still sends the velocity that the victim had. */
function cancelledKnockbackScenes(priority) {
  const cancel = `on-knockback ${priority} cancel`;
  const needs = 'knockbackEvent';
  return [
    scene(`first knockback event cancelled at ${priority}`, 1, (stage) => hitWith(stage, cancel), needs),
    scene(`both knockback events cancelled at ${priority}`, 1, (stage) => hitWith(stage, cancel, cancel), needs),
  ];
}

/** Hits that fire a damage event and no velocity event, and then a launch pad. */
function launchPadScenes(tick) {
  const thenPad = (play) => async (stage) => {
    await play(stage);
    await stage.advanceTo(tick);
    await stage.probe(`task Victim ${PUSH}`);
  };
  return [
    scene(`stronger hit inside the window, launch pad in tick ${tick}`, 1, thenPad(strongerHitInWindow)),
    scene(`shield block, launch pad in tick ${tick}`, 1, thenPad(blockedHit), 'modernCombat'),
  ];
}

const replacedVelocityScenes = (priority) => [
  scene(`event.setVelocity at ${priority}`, 1, (stage) => hitWith(stage, `on-velocity ${priority} set-event 1 1 0`)),
  scene(`player.setVelocity at ${priority}`, 1, (stage) => hitWith(stage, `on-velocity ${priority} ${PUSH}`)),
];

/** Here it can matter which plugin loaded first. */
export const LISTENER_SCENES = [
  scene('cancelled damage', 0, (stage) => hitWith(stage, 'on-damage NORMAL cancel')),
  ...['NORMAL', 'HIGH'].flatMap(cancelledVelocityScenes),
  ...['NORMAL', 'HIGH'].flatMap(cancelledKnockbackScenes),
  ...['LOWEST', 'NORMAL', 'MONITOR'].flatMap(replacedVelocityScenes),
];

export const WORLD_SCENES = [
  scene('stronger hit inside the window, then fire', 1, async (stage) => {
    await strongerHitInWindow(stage);
    await revealVelocity(stage);
  }),
  scene('fall', 1, fall),
  scene('fire', 1, requestAlone('ignite Victim')),
  scene('TNT', 2, requestAlone(`tnt world 8.5 ${FLOOR} 14.5 0`)),
  scene('damage(1, attacker), then setVelocity', 1, requestAlone(`task Victim damage Victim Attacker ${PUSH}`)),
  scene('arrow into a safe zone', 0, requestAlone(`${ARROW} on-damage NORMAL cancel`)),
  scene('snowball into a safe zone', 0, requestAlone('launch Attacker SNOWBALL 0 0 1.5 on-damage NORMAL cancel')),
  scene('rod into a safe zone', 0, rodIntoSafeZone),
  ...[0, 20].flatMap(launchPadScenes),
];
