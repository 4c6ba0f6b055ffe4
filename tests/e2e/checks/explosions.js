// Explosions, sweeps and a mace's wave under a profile.

import { useConfig } from '../harness/config.js';
import { explosion, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas, serverHas } from '../harness/traits.js';
import { FLOOR } from '../harness/stage.js';
import { checkCommand } from './commands.js';
import { checkReplay, why } from './diagnosis.js';
import { maceSmash, shot, sweep } from './special-scenes.js';

export const CONFIG = `default-profile: blasts
profiles:
  blasts:
    fireball-horizontal: 1.25
    fireball-vertical: 1
    tnt-horizontal: 1.5
    tnt-vertical: 0.75
    crystal-horizontal: 0.5
    crystal-vertical: 1.25
    self-explosion-vertical: 1.5
    self-crystal-vertical: 0.25
    wind-charge-horizontal: 0.25
    wind-charge-vertical: 0.5
    sweep-horizontal: 0.75
    sweep-vertical: 0.25
    mace-wave-horizontal: 0.625
    mace-wave-vertical: 0.375
`;
export const FIREBALL = [velocity([0, 8000, 10000])];
export const TNT = [velocity([0, 6000, 12000])];
/** A crystal would kill a player of ordinary health. */
export const STURDY = 'set-health Victim 200 set-health Attacker 200';
/** A fork may apply a blast a few ticks late. */
const LATE_TICKS = 5;
const RECORDED = /Recorded \d+ hits in (.*\.csv)/;

export const blastArmour = (stage) => stage.equip('give-blast-armour Victim');

/** After a hit of 1 damage. On some servers, a timer that a plugin sets stops all damage. */
export async function inWindow(stage) {
  await stage.probe('damage Victim Attacker');
  await stage.tick(3);
  stage.startClock();
}

/** It bursts at the floor, this far north of the victim. */
export const fireball = (owner, north) => `fireball ${owner} world 8.5 ${FLOOR + 0.002} ${8.5 - north} 0`;
export const tnt = (north = 3) => `tnt world 8.5 ${FLOOR} ${8.5 - north} 0`;
export const wall = () =>
  [0, 1, 2].flatMap((up) => [7, 8, 9].map((x) => `lay-block world ${x} ${FLOOR + up} 7 0 OBSIDIAN`));

const onVictim = (packets) => withoutTicks(packets.filter((packet) => /Victim|never fired/.test(packet)));

/** The attacker stands out of reach. Each request is one to the probe, or a step to take. */
export async function blast(stage, ...requests) {
  await stage.arrange({ distance: 14, gear: STURDY });
  for (const request of requests) {
    await (typeof request === 'function' ? request(stage) : stage.probe(request));
  }
  await stage.tick(LATE_TICKS);
  return onVictim(await stage.finish());
}

async function crystal(stage, breaker) {
  await stage.arrange({ distance: 5, gear: STURDY });
  const entityId = Number(await stage.probe(`spawn-crystal world 8.5 ${FLOOR} 5.5 0`));
  await stage.tick();
  await breaker.attack({ entityId });
  await stage.tick(LATE_TICKS);
  return onVictim(await stage.finish());
}

async function directHit(stage) {
  await stage.arrange({ distance: 14, gear: STURDY });
  await stage.probe(`fireball Attacker world 8.5 ${FLOOR + 2.2} 8.3 0`);
  await stage.tick(LATE_TICKS);
  return onVictim(await stage.finish());
}

export const isStill = (packet) => /Victim \(-?0(\.00)?,(0|-\d+)(\.\d+)?,-?0(\.00)?\)/.test(packet);

async function checkTnt(stage, report) {
  report.packets('TNT', await blast(stage, tnt()), TNT);
  report.packets('TNT under the feet', await blast(stage, tnt(0)), [velocity([0, 6000, 0])]);
  report.packets('TNT inside the window, with more damage', await blast(stage, inWindow, tnt()), TNT);
  report.packets('two TNT in one tick', await blast(stage, `${tnt()} ${tnt(3.5)}`), TNT);
  report.packets('TNT on full Blast Protection', await blast(stage, blastArmour, tnt()), TNT);
}

async function checkKinds(stage, report) {
  await checkCommand(stage, report, 'kb record start', /Recording to/);
  report.packets('a fireball', await blast(stage, fireball('Attacker', 2)), FIREBALL);
  report.hasLine('a fireball, kb why', await why(stage), /Hit: fireball from 2\.00 blocks/);
  report.packets("the victim's own fireball", await blast(stage, fireball('Victim', 2)), [velocity([0, 12000, 10000])]);
  report.packets('a fireball that strikes the victim', await directHit(stage), FIREBALL);
  report.packets('an end crystal', await crystal(stage, stage.attacker), [velocity([0, 10000, 4000])]);
  report.packets("the victim's own end crystal", await crystal(stage, stage.victim), [velocity([0, 2000, 4000])]);
  await checkTnt(stage, report);
  await ifServerHas('pushesUnhurt', { stage, report, name: 'PvP off' }, async () => {
    const packets = await blast(stage, 'set-pvp false', fireball('Attacker', 2));
    await stage.probe('set-pvp true');
    report.packets('a fireball where PvP is off', packets, FIREBALL);
  });
  const sheltered = await blast(stage, ...wall(), tnt());
  report.check('TNT behind a wall', sheltered.every(isStill), sheltered.join(', ') || 'no packet');
  const answer = await checkCommand(stage, report, 'kb record stop', RECORDED);
  checkReplay(stage, report, answer.join('\n').match(RECORDED)[1], 'blasts', 0);
}

const HALF_WIND_CHARGE = 'default-profile: p\nprofiles: {p: {wind-charge-scale: 0.5}}\n';
const TO_BYSTANDER = { to: 'Bystander' };
const onBystander = (play) => async (stage) =>
  withoutTicks(await play(stage)).filter((packet) => packet.includes('Bystander'));
const windCharge = (drop) => async (stage) =>
  onVictim(await shot(`launch Attacker WIND_CHARGE 0 ${-drop} 1.5`)(stage));

async function windBurst(stage) {
  await stage.arrange({ gear: STURDY });
  await stage.equip('give Attacker MACE enchant Attacker WIND_BURST');
  for (const height of [4, 2.5, 1]) {
    stage.attacker.moveTo({ y: FLOOR + height, onGround: false });
    await stage.tick();
  }
  await stage.attacker.attack(stage.victim);
  return withoutTicks(await stage.finish()).filter((packet) => packet.includes('Attacker')).slice(-1);
}

async function afterCancelledWindCharge(stage) {
  await useConfig(stage, HALF_WIND_CHARGE);
  const launch = 'launch Attacker WIND_CHARGE 0 -2 1.5';
  await stage.arrange();
  await stage.probe(`${launch} on-event org.bukkit.event.entity.EntityKnockbackEvent NORMAL cancel`);
  await stage.tick(2);
  await stage.probe(launch);
  return onVictim(await stage.finish());
}

async function halfWindCharge(stage) {
  await useConfig(stage, HALF_WIND_CHARGE);
  return windCharge(2)(stage);
}

async function checkModernKinds(stage, report) {
  const scenes = [
    ['a sweep', 'modernCombat', onBystander(sweep), [velocity([2683, 2000, 5366], TO_BYSTANDER)]],
    ["a mace's wave", 'waveEvent', onBystander(maceSmash), [velocity([5000, 3000, 0], TO_BYSTANDER)]],
    ['a wind charge', 'WIND_CHARGE', windCharge(2), [velocity([0, 4000, 2000])]],
    ['a wind charge that strikes the victim', 'WIND_CHARGE', windCharge(0), [velocity([0, 4000, 2000])]],
    ['Wind Burst', 'MACE', windBurst, [velocity([0, 4000, 0], { to: 'Attacker' })]],
    // The game's own push there is (0, 0.695177, 0.398331).
    ['a wind charge at half strength', 'WIND_CHARGE', halfWindCharge, [explosion([0, 0.347588, 0.199166])]],
    ['the same after a cancelled one', 'WIND_CHARGE', afterCancelledWindCharge, [explosion([0, 0.347588, 0.199166])]],
  ];
  for (const [name, need, play, expected] of scenes) {
    await ifServerHas(need, { stage, report, name }, async () => report.packets(name, await play(stage), expected));
  }
}

export async function checkExplosions(stage, report) {
  await useConfig(stage, CONFIG);
  await ifServerHas('explosionKeys', { stage, report, name: 'blasts' }, () => checkKinds(stage, report));
  const doctor = await stage.wholeAnswer('kb doctor', /Hits since/);
  const cannotWork = serverHas(stage, 'MACE') && !serverHas(stage, 'waveEvent');
  report[cannotWork ? 'hasLine' : 'hasNoLine']('a warning of the wave', doctor, /'mace-wave' keys need/);
  await checkModernKinds(stage, report);
}
