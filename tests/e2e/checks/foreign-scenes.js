// Scenes in which the velocity is not a melee hit's. Each names how many packets a server without the plugin sends,
// which proves that the scene took place: one number, or one for 1.8 and one for modern servers.

import { FLOOR } from '../harness/stage.js';

export const PUSH = 'push Victim 1 1 0';

/** A sprinting hit, with the probe's requests in place. */
export async function hitWith(stage, ...requests) {
  await stage.arrange();
  for (const request of requests) {
    await stage.probe(request);
  }
  await stage.attacker.startSprinting();
  await stage.attacker.attack(stage.victim);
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
  await stage.attacker.startSprinting();
  await stage.attacker.attack(stage.victim);
  await revealVelocity(stage);
}

async function fall(stage) {
  await stage.arrange();
  for (const height of [6, 4, 2, 0.5, 0]) {
    stage.victim.moveTo({ y: FLOOR + height, onGround: height === 0 });
    await stage.tick();
  }
}

async function hitResistantVictim(stage, ...requests) {
  await stage.arrange();
  await stage.equip('give-resistance Victim');
  for (const request of requests) {
    await stage.probe(request);
  }
  await stage.attacker.startSprinting();
  await stage.attacker.attack(stage.victim);
}

const requestAlone = (request) => async (stage) => {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.probe(request);
};

function scene(name, counts, play) {
  const [legacy, modern = legacy] = [counts].flat();
  return { name, packetCount: { legacy, modern }, play };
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
  ];
};

const replacedVelocityScenes = (priority) => [
  scene(`event.setVelocity at ${priority}`, 1, (stage) => hitWith(stage, `on-velocity ${priority} set-event 1 1 0`)),
  scene(`player.setVelocity at ${priority}`, 1, (stage) => hitWith(stage, `on-velocity ${priority} ${PUSH}`)),
];

/** Here it can matter which plugin loaded first. */
export const LISTENER_SCENES = [
  scene('cancelled damage', 0, (stage) => hitWith(stage, 'on-damage NORMAL cancel')),
  ...['NORMAL', 'HIGH'].flatMap(cancelledVelocityScenes),
  ...['LOWEST', 'NORMAL', 'MONITOR'].flatMap(replacedVelocityScenes),
];

export const WORLD_SCENES = [
  scene('stronger hit inside the window, then fire', 1, strongerHitInWindow),
  scene('fall', 1, fall),
  scene('fire', 1, requestAlone('ignite Victim')),
  scene('TNT', 2, requestAlone(`tnt world 8.5 ${FLOOR} 14.5 0`)),
  scene('snowball', [1, 0], requestAlone('launch Attacker SNOWBALL 0 0 1.5')),
  scene('arrow', 1, requestAlone('launch Attacker ARROW 0 0 3')),
  scene('damage(1, attacker), then setVelocity', 1, requestAlone(`task Victim damage Victim Attacker ${PUSH}`)),
  scene('resistance 1', [0, 1], (stage) => hitResistantVictim(stage)),
  scene('resistance 1, launch pad in the same tick', [1, 2], (stage) =>
    hitResistantVictim(stage, `task Victim ${PUSH}`)),
  scene('resistance 1, launch pad a second later', [1, 2], async (stage) => {
    await hitResistantVictim(stage);
    await stage.advanceTo(20);
    await stage.probe(`task Victim ${PUSH}`);
  }),
];
