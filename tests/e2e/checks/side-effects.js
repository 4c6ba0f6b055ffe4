// Where the game does not push a player with a snowball, an egg, a pearl or a rod, the profile adds the push alone.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { FLOOR, FULL_HEALTH } from '../harness/stage.js';
import { VANILLA_HIT, WINDOW } from './scenes.js';
import { raiseShield } from './special-scenes.js';

const THROWN = ['SNOWBALL', 'EGG', 'ENDER_PEARL', 'FISHING_BOBBER'];
const NO_WEAR = '0,0,0,0';
/** Longer than a mob takes to notice what happened. */
const NOTICE_TICKS = 12;
const FULL_CHARGE = 100;
const PUSHED = [velocity(VANILLA_HIT)];

const ROD_AND_AXE = 'give Attacker IRON_AXE give-other-hand Attacker FISHING_ROD';
const launch = (type, drop = 0) => `launch Attacker ${type} 0 ${-drop} 1.5`;

async function victimsPackets(stage) {
  return withoutTicks(await stage.finish()).filter((packet) => packet.includes(' Victim '));
}

const charge = async (stage) => (Number(await stage.probe('get-charge Attacker')) >= FULL_CHARGE ? 'kept' : 'lost');

/** 1.21.4 itself empties the charge of a player whose snowball hits. */
async function serversCharge(stage, type) {
  await useConfig(stage, 'default-profile: server\n');
  await stage.arrange({ distance: 3, gear: ROD_AND_AXE });
  await stage.probe(launch(type));
  await stage.finish();
  return charge(stage);
}

async function checkThrown(stage, report, type) {
  const name = `vanilla, ${type.toLowerCase()}`;
  const usualCharge = await serversCharge(stage, type);
  await useConfig(stage, 'default-profile: vanilla\n');
  await stage.arrange({ distance: 3, gear: `${ROD_AND_AXE} give-armour Victim IRON` });
  const wolf = await stage.probe(`spawn-pet world 11.5 ${FLOOR} 8.5 0 Victim`);
  await stage.probe(launch(type));
  report.packets(`${name}, the push`, await victimsPackets(stage), PUSHED);
  await stage.tick(NOTICE_TICKS);
  const { cause, damager } = (await stage.lastHit(stage.victim)) ?? {};
  report.equal(`${name}, other plugins see`, `${cause} by ${damager}`, `PROJECTILE by ${type}`);
  const effects = [
    `health ${Number(await stage.probe('get-health Victim'))}`,
    `wear ${await stage.probe('get-wear Victim')}`,
    `wolf's anger ${await stage.probe(`get-grudge ${wolf} Attacker`)}`,
    `charge ${await charge(stage)}`,
  ];
  const none = `health ${FULL_HEALTH}, wear ${NO_WEAR}, wolf's anger none, charge ${usualCharge}`;
  report.equal(`${name}, side effects`, effects.join(', '), none);

  await stage.attacker.attack(stage.victim);
  await stage.tick(NOTICE_TICKS);
  report.equal(`${name}, a real hit angers the wolf`, await stage.probe(`get-grudge ${wolf} Attacker`), 'angry');
}

async function checkStopped(stage, report, type) {
  for (const [what, request, undo] of [
    ['PvP off', 'set-pvp false', 'set-pvp true'],
    ['creative', 'set-game-mode Victim CREATIVE', 'set-game-mode Victim SURVIVAL'],
    ['inside the window', 'set-timer Victim 20', 'set-timer Victim 0'],
  ]) {
    await stage.arrange({ gear: ROD_AND_AXE });
    await stage.probe(`${request} ${launch(type)}`);
    const packets = await victimsPackets(stage);
    await stage.probe(undo);
    report.packets(`vanilla, ${type.toLowerCase()}, ${what}`, packets, []);
  }
}

/** As in 1.8, the hit opens a no-damage window, so a second one in it does nothing. */
async function checkWindow(stage, report) {
  await stage.arrange();
  for (const tick of [0, WINDOW / 2, WINDOW + 1]) {
    await stage.advanceTo(tick);
    await stage.probe(launch('SNOWBALL'));
  }
  report.equal('vanilla, three snowballs in 11 ticks, pushes', (await victimsPackets(stage)).length, 2);
}

async function checkShield(stage, report) {
  await raiseShield(stage);
  await stage.equip(ROD_AND_AXE);
  await stage.probe(launch('FISHING_BOBBER'));
  report.packets('vanilla, a rod on a raised shield, the push', await victimsPackets(stage), PUSHED);
  report.equal('vanilla, a rod with an axe in hand, the shield is up', await stage.probe('is-blocking Victim'), 'true');
}

/** A fist afterwards shows that a mob's anger would have been seen. */
async function checkMob(stage, report, type, grudge) {
  await stage.arrange({ distance: 6, gear: 'give Attacker FISHING_ROD' });
  const entityId = Number(await stage.probe(`spawn-watcher ${type} world 8.5 ${FLOOR} 5 0`));
  const grudges = [];
  for (const strike of [() => stage.probe(launch('FISHING_BOBBER', 0.55)), () => stage.attacker.attack({ entityId })]) {
    await strike();
    await stage.tick(NOTICE_TICKS);
    grudges.push(await stage.probe(`get-grudge ${entityId} Attacker`));
  }
  report.equal(`vanilla, ${type.toLowerCase()} after a rod and after a fist`, grudges.join(', '), `none, ${grudge}`);
}

export async function checkSideEffects(stage, report) {
  for (const type of THROWN) {
    await checkThrown(stage, report, type);
  }
  await checkStopped(stage, report, 'SNOWBALL');
  await checkStopped(stage, report, 'FISHING_BOBBER');
  await checkWindow(stage, report);
  await checkShield(stage, report);
  await checkMob(stage, report, 'VILLAGER', 'bad reputation');
  for (const type of ['IRON_GOLEM', 'ZOMBIFIED_PIGLIN', 'WOLF']) {
    await checkMob(stage, report, type, 'angry');
  }
}
