// Scenes in which the velocity is not the profile's. Each names how many packets a server without the plugin sends,
// which proves that the scene took place.

import { velocity } from '../harness/packets.js';
import { FLOOR, FULL_HEALTH } from '../harness/stage.js';
import { AT_REST, strike } from './scenes.js';
import { castRod, raiseShield, ZOMBIE } from './special-scenes.js';

export const PUSH = 'push Victim 1 1 0';
export const PUSHED = [8000, 8000, 0];
export const DAMAGE = 'org.bukkit.event.entity.EntityDamageEvent';
export const VELOCITY = 'org.bukkit.event.player.PlayerVelocityEvent';
export const KNOCKBACK = {
  "Bukkit's": 'org.bukkit.event.entity.EntityKnockbackEvent',
  "Paper's": 'io.papermc.paper.event.entity.EntityKnockbackEvent',
};
/** What a scene with each of those needs. */
export const KNOCKBACK_NEEDS = { "Bukkit's": 'knockbackEvent', "Paper's": 'paperKnockbackEvent' };
export const FAR_TNT = `tnt world 8.5 ${FLOOR} 14.5 0`;
export const ARROW = 'launch Attacker ARROW 0 0 3';

/** A count of packets that depends on the server, and is not 0. */
export const SOME = 'some';

/** After one cancelled event the server fires another, so a plugin that means it cancels them all. */
const cancelEvery = (type, priority) => `on-every Probe ${type} ${priority} cancel`;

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

async function rodIntoSafeZone(stage) {
  await stage.arrange();
  await castRod(stage);
  await stage.probe(cancelEvery(DAMAGE, 'NORMAL'));
}

/** A fork may work a blast out on another thread, so the scene waits for it. */
export async function blast(stage) {
  await stage.arrange();
  await stage.probe(FAR_TNT);
  await stage.tickUntil(() => stage.victim.health < FULL_HEALTH);
}

async function fall(stage) {
  await stage.arrange();
  for (const height of [6, 4, 2, 0.5, 0]) {
    stage.victim.moveTo({ y: FLOOR + height, onGround: height === 0 });
    await stage.tick();
  }
}

/** The minecart is spawned last, so its event comes after the hit, in the same tick. */
const thenUnrelatedPush = (request, placement = {}) => async (stage) => {
  await stage.arrange(placement);
  await stage.probe(`${request} spawn-minecart world 12.5 ${FLOOR} 8.5 0`);
  await stage.probe(`on-damage MONITOR on-event org.bukkit.event.vehicle.VehicleUpdateEvent NORMAL ${PUSH}`);
  await stage.tickUntil(() => stage.victim.health < FULL_HEALTH);
};

const requestAlone = (request) => async (stage) => {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.probe(request);
};

/**
 * The options are what the scene `needs`, whether it is `untimed`, and `withEvent`: what a server with a knockback
 * event sends under a profile, if that is not what it sends without one.
 */
function scene(name, packetCount, play, options = {}) {
  return { name, packetCount, play, ...options };
}

const cancelledVelocityScenes = (priority) => [
  scene(`velocity events cancelled at ${priority}`, 0, (stage) => hitWith(stage, cancelEvery(VELOCITY, priority))),
  scene(`an arrow's velocity events cancelled at ${priority}`, 0,
    requestAlone(`${ARROW} ${cancelEvery(VELOCITY, priority)}`)),
];

/** The server still sends the velocity that the victim had. */
const cancelledKnockbackScenes = (priority) => Object.entries(KNOCKBACK).flatMap(([whose, type]) => [
  scene(`${whose} knockback events cancelled at ${priority}`, 1,
    (stage) => hitWith(stage, cancelEvery(type, priority)), { needs: KNOCKBACK_NEEDS[whose] }),
  scene(`${whose} knockback events of an arrow cancelled at ${priority}`, 1,
    requestAlone(`${ARROW} ${cancelEvery(type, priority)}`), { needs: KNOCKBACK_NEEDS[whose] }),
]);

/** Hits that fire a damage event and no velocity event, and then a launch pad. */
function launchPadScenes(tick) {
  const thenPad = (play) => async (stage) => {
    await play(stage);
    await stage.advanceTo(tick);
    await stage.probe(`task Victim ${PUSH}`);
  };
  return [
    scene(`stronger hit inside the window, launch pad in tick ${tick}`, 1, thenPad(strongerHitInWindow)),
    scene(`shield block, launch pad in tick ${tick}`, 1, thenPad(blockedHit), { needs: 'modernCombat' }),
  ];
}

/** A server that sends each push at once follows these with packets of its own, which a profile replaces. */
const replacedVelocityScenes = (priority) => Object.entries({ event: 'set-event 1 1 0', player: PUSH })
  .map(([target, reaction]) => scene(`${target}.setVelocity at ${priority}`, 1,
    (stage) => hitWith(stage, `on-velocity ${priority} ${reaction}`), { needs: 'deferredPush' }));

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
  }, { withEvent: [velocity(AT_REST, { tick: 2 })] }),
  scene('fall', 1, fall),
  scene('fire', 1, requestAlone('ignite Victim')),
  scene('TNT', SOME, blast, { untimed: true }),
  scene('damage(1, attacker), then setVelocity', 1, requestAlone(`task Victim damage Victim Attacker ${PUSH}`)),
  scene('an arrow, then a push from an unrelated event', 1, thenUnrelatedPush(ARROW)),
  scene('a zombie, then a push from an unrelated event', 1, thenUnrelatedPush(ZOMBIE, { distance: 6 }),
    { untimed: true }),
  scene('arrow into a safe zone', 0, requestAlone(`${ARROW} on-damage NORMAL cancel`)),
  scene('snowball into a safe zone', 0, requestAlone('launch Attacker SNOWBALL 0 0 1.5 on-damage NORMAL cancel')),
  scene('rod into a safe zone', 0, rodIntoSafeZone),
  ...[0, 20].flatMap(launchPadScenes),
];
