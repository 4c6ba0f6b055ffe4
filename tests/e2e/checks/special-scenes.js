// Attacks beyond the plain hit. A scene takes a stage, and returns the packets of all bots.

import { tickOf, velocity, withoutTicks } from '../harness/packets.js';
import { FLOOR, FULL_HEALTH } from '../harness/stage.js';
import { strike } from './scenes.js';

/** A shield blocks from the fifth tick of its use. */
const SHIELD_DELAY = 5;
/** A smash would kill a player of ordinary health. */
const STURDY = 100;

export const ZOMBIE = `spawn-attacker ZOMBIE world 8.5 ${FLOOR} 7.25 0 Victim`;

const withBystander = (play) => async (stage) => {
  const [bot] = await stage.join('Bystander');
  const packets = await play(stage, bot);
  await stage.leave(bot);
  return packets;
};

export async function unchargedSprintHit(stage) {
  await stage.arrange();
  await stage.equip('give-sword Attacker 0');
  await stage.attacker.swing();
  await stage.tick(3);
  stage.startClock();
  await strike(stage, { sprint: true });
  return stage.finish();
}

/** The push gives the victim a known vertical velocity, which the server then carries through one tick of flight. */
export async function airborneVictim(stage) {
  await stage.arrange();
  stage.victim.moveTo({ y: FLOOR + 1, onGround: false });
  await stage.tick();
  await stage.equip('push Victim 0 -0.25 0');
  await strike(stage, { sprint: true });
  return stage.finish();
}

export async function fullNetherite(stage) {
  await stage.arrange();
  await stage.equip('give-armour Victim NETHERITE');
  await strike(stage, { sprint: true });
  return stage.finish();
}

export const sweep = withBystander(async (stage, bot) => {
  await stage.arrange({ bystander: { bot, east: 1 } });
  await stage.equip('give-sword Attacker 0');
  await stage.attacker.attack(stage.victim);
  return stage.finish();
});

export async function raiseShield(stage) {
  await stage.arrange();
  await stage.equip('give Victim SHIELD');
  await stage.victim.useItem();
  await stage.tick(SHIELD_DELAY);
  stage.startClock();
}

/** A block sends no packet, so the server's own copy of the velocity, a tick later, shows that it took place. */
export async function shieldBlock(stage) {
  await raiseShield(stage);
  await strike(stage, { sprint: true });
  await stage.tick();
  const unsent = (await stage.probe('get-velocity Victim')).split(',').map((part) => Number(part).toFixed(4));
  return [...(await stage.finish()), `unsent (${unsent})`, `health ${stage.victim.health}`];
}

/** After a fall of three blocks. */
export const maceSmash = withBystander(async (stage, bot) => {
  await stage.arrange({ bystander: { bot, east: 1.5 } });
  await stage.equip(`give Attacker MACE set-health Victim ${STURDY}`);
  for (const height of [4, 2.5, 1]) {
    stage.attacker.moveTo({ y: FLOOR + height, onGround: false });
    await stage.tick();
  }
  stage.startClock();
  await stage.attacker.attack(stage.victim);
  return stage.finish();
});

/** `request` launches a projectile from the attacker, who is two blocks from the victim. */
export const shot = (request, placement = {}) => async (stage) => {
  await stage.arrange(placement);
  await stage.probe(request);
  return stage.finish();
};

/** `height` counts blocks from the victim's feet. Water has no time to spread. */
export const shotBeside = (block, height) => async (stage) => {
  const place = `world 8 ${FLOOR + height} 8 0`;
  await stage.arrange();
  await stage.probe(`set-block ${place} ${block}`);
  await stage.tick(2);
  await stage.probe('launch Attacker ARROW 0 0 3');
  await stage.tick(2);
  await stage.probe(`set-block ${place} AIR`);
  return stage.finish();
};

export async function mobDamage(stage) {
  await stage.arrange({ distance: 6 });
  await stage.spawnMob('COW', 8.5, 6.5);
  await stage.probe('task Victim mob-damage Victim');
  return stage.finish();
}

/** The entity tracker sends a mob's new velocity once because it changed, and once because the mob was hurt. */
export const twiceToMob = (vector) => [velocity(vector, { to: 'Mob' }), velocity(vector, { to: 'Mob' })];

/** The server goes on sending a mob's velocity as it slides, so only the first tick's packets count. */
export async function timedMobVictim(stage) {
  await stage.arrange({ distance: 6 });
  const cow = await stage.spawnMob('COW', 8.5, 4.5);
  await stage.attacker.startSprinting();
  await stage.attacker.attack(cow);
  const packets = await stage.finish();
  return packets.filter((packet) => tickOf(packet) === tickOf(packets[0]));
}

export const mobVictim = async (stage) => withoutTicks(await timedMobVictim(stage));

/** A snowball or an egg may send nothing, so a rule that waits for its damage event shows that it hit. */
export const thrown = (type) => async (stage) => {
  await stage.arrange();
  await stage.probe('on-damage MONITOR get-timer Victim');
  await stage.probe(`launch Attacker ${type} 0 0 1.5`);
  return stage.finish();
};

export async function snowballOnShield(stage) {
  await raiseShield(stage);
  await stage.probe('launch Attacker SNOWBALL 0 0 1.5 on-damage MONITOR get-timer Victim');
  return stage.finish();
}

export async function rodOnShield(stage) {
  await raiseShield(stage);
  await castRod(stage);
  return stage.finish();
}

/** A hook lasts only while its angler holds a rod. */
export async function castRod(stage) {
  await stage.equip('give Attacker FISHING_ROD');
  await stage.probe(`launch Attacker ${stage.server.kind.hookType} 0 0 1.5`);
}

export async function rod(stage) {
  await stage.arrange();
  await castRod(stage);
  return withoutTicks(await stage.finish());
}

/** The zombie strikes when it chooses to, as one called by a plugin would do so at another point of the tick. */
export async function zombieAttack(stage) {
  await stage.arrange({ distance: 6 });
  await stage.probe(ZOMBIE);
  await stage.tickUntil(() => stage.victim.health < FULL_HEALTH);
  return withoutTicks(await stage.finish());
}
