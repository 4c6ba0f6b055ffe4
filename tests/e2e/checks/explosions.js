// Explosions, sweeps and a mace's wave under a profile.

import { useConfig } from '../harness/config.js';
import { explosion, tickOf, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas, serverHas } from '../harness/traits.js';
import { FLOOR } from '../harness/stage.js';
import { checkCommand } from './commands.js';
import { checkReplay, why } from './diagnosis.js';
import { maceSmash, shot, sweep } from './special-scenes.js';

const CONFIG = `default-profile: blasts
profiles:
  blasts:
    fireball-horizontal: 1.25
    fireball-vertical: 1
    tnt-horizontal: 1.5
    tnt-vertical: 0.75
    crystal-horizontal: 0.5
    crystal-vertical: 1.25
    self-explosion-vertical: 1.5
    wind-charge-horizontal: 0.25
    wind-charge-vertical: 0.5
    sweep-horizontal: 0.75
    sweep-vertical: 0.25
    mace-wave-horizontal: 0.625
    mace-wave-vertical: 0.375
`;
export const BLAST_NEEDS = ['explosionKeys', 'replaceableBlast'];
const FIREBALL = [velocity([0, 8000, 10000])];
const TNT = [velocity([0, 6000, 12000])];
export const PLUGINS = [velocity([2000, 4000, 0])];
const CANCEL = 'on-damage NORMAL cancel';
const ON_EXPLODE = 'on-event org.bukkit.event.entity.EntityExplodeEvent NORMAL';
const PLUGIN_PUSH = 'push Victim 0.25 0.5 0';
/** A crystal would kill a player of ordinary health. */
const STURDY = 'set-health Victim 200 set-health Attacker 200';
/** A fork may apply a blast a few ticks late. */
const LATE_TICKS = 5;
const RECORDED = /Recorded \d+ hits in (.*\.csv)/;

/** It bursts at the floor, this far north of the victim. */
export const fireball = (owner, north) => `fireball ${owner} world 8.5 ${FLOOR + 0.002} ${8.5 - north} 0`;
const tnt = (north = 3) => `tnt world 8.5 ${FLOOR} ${8.5 - north} 0`;
const wall = () => [0, 1, 2].flatMap((up) => [7, 8, 9].map((x) => `lay-block world ${x} ${FLOOR + up} 7 0 OBSIDIAN`));

/**
 * What the client ends each tick with. An old server's explosion packet adds the game's push, and a velocity in the
 * same tick replaces that.
 */
function netPushes(packets) {
  const own = packets.filter((packet) => packet.includes(' Victim '));
  const isReplaced = (packet, at) =>
    packet.includes('explosion') && own[at + 1]?.startsWith(`${tickOf(packet)} Victim (`);
  return withoutTicks(own.filter((packet, at) => !isReplaced(packet, at)));
}

/** The attacker stands out of reach. Each request is one to the probe. */
async function blast(stage, ...requests) {
  await stage.arrange({ distance: 14, gear: STURDY });
  for (const request of requests) {
    await stage.probe(request);
  }
  await stage.tick(LATE_TICKS);
  return netPushes(await stage.finish());
}

export const pushAfterBlast = (stage) => blast(stage, `${ON_EXPLODE} task Victim ${PLUGIN_PUSH}`, tnt());

async function crystal(stage) {
  await stage.arrange({ distance: 5, gear: STURDY });
  const entityId = Number(await stage.probe(`spawn-crystal world 8.5 ${FLOOR} 5.5 0`));
  await stage.tick();
  await stage.attacker.attack({ entityId });
  await stage.tick(LATE_TICKS);
  return netPushes(await stage.finish());
}

/** After TNT, whose damage is the greater, so that the fireball has no damage event. */
async function insideWindow(stage) {
  await blast(stage, tnt());
  await stage.probe('set-timer Victim 20');
  stage.startClock();
  await stage.probe(fireball('Attacker', 2));
  await stage.tick(LATE_TICKS);
  return netPushes(await stage.finish());
}

async function directHit(stage) {
  await stage.arrange({ distance: 14, gear: STURDY });
  await stage.probe(`fireball Attacker world 8.5 ${FLOOR + 2.2} 8.3 0`);
  await stage.tick(LATE_TICKS);
  return netPushes(await stage.finish());
}

const isStill = (packet) => /Victim \(-?0(\.00)?,-\d+(\.\d+)?,-?0(\.00)?\)/.test(packet);

async function checkTnt(stage, report) {
  report.packets('TNT', await blast(stage, tnt()), TNT);
  report.packets('TNT under the feet', await blast(stage, tnt(0)), [velocity([0, 6000, 0])]);
  report.packets('TNT inside the window, with more damage', await blast(stage, 'set-timer Victim 20', tnt()), TNT);
}

async function checkKinds(stage, report) {
  await checkCommand(stage, report, 'kb record start', /Recording to/);
  report.packets('a fireball', await blast(stage, fireball('Attacker', 2)), FIREBALL);
  report.hasLine('a fireball, kb why', await why(stage), /Hit: fireball from 2\.00 blocks/);
  report.packets("the victim's own fireball", await blast(stage, fireball('Victim', 2)), [velocity([0, 12000, 10000])]);
  report.packets('a fireball that strikes the victim', await directHit(stage), FIREBALL);
  report.packets('an end crystal', await crystal(stage), [velocity([0, 10000, 4000])]);
  report.packets('a fireball inside the window', await insideWindow(stage), FIREBALL);
  await ifServerHas('tntEvent', { stage, report, name: 'TNT' }, () => checkTnt(stage, report));
  const sheltered = await blast(stage, ...wall(), tnt());
  report.check('TNT behind a wall', sheltered.every(isStill), sheltered.join(', ') || 'no packet');
  const answer = await checkCommand(stage, report, 'kb record stop', RECORDED);
  checkReplay(stage, report, answer.join('\n').match(RECORDED)[1], 'blasts', 0);
}

async function checkBedwarsPlugins(stage, report) {
  const cancelled = await blast(stage, CANCEL, tnt());
  report.packets('TNT whose damage is cancelled', cancelled, []);
  // On some servers the fireball has a damage event of its own first.
  const atImpact = `on-projectile-hit NORMAL ${PLUGIN_PUSH}`;
  const inImpact = await blast(stage, atImpact, CANCEL, CANCEL, fireball('Attacker', 2));
  report.check("a plugin's push at a fireball's impact, with the damage cancelled",
    inImpact.length === 1 && !inImpact[0].includes('(0'), inImpact.join(', '));
  // The server adds its own push to these, as it does without NativeKB. Only the plugin's push has an x.
  for (const [when, rule, explosive] of [
    ['in the damage event', 'on-damage NORMAL', tnt()],
    ['at the impact', 'on-projectile-hit NORMAL', fireball('Attacker', 2)],
    ['in the explode event', ON_EXPLODE, tnt()],
  ]) {
    const packets = await blast(stage, `${rule} ${PLUGIN_PUSH}`, explosive);
    report.check(`a plugin's push ${when} stays`, /Victim \([1-9]\d{2,}/.test(packets.at(-1)), packets.join(', '));
  }
  const name = "a plugin's push in the next tick";
  await ifServerHas('promptBlast', { stage, report, name }, async () => {
    report.packets(name, (await pushAfterBlast(stage)).slice(-1), PLUGINS);
  });
}

const TO_BYSTANDER = { to: 'Bystander' };
const onBystander = (play) => async (stage) =>
  withoutTicks(await play(stage)).filter((packet) => packet.includes('Bystander'));
const windCharge = (drop) => async (stage) =>
  netPushes(await shot(`launch Attacker WIND_CHARGE 0 ${-drop} 1.5`)(stage));

async function halfWindCharge(stage) {
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {wind-charge-scale: 0.5}}\n');
  return windCharge(2)(stage);
}

async function checkModernKinds(stage, report) {
  const scenes = [
    ['a sweep', 'modernCombat', onBystander(sweep), [velocity([2683, 2000, 5366], TO_BYSTANDER)]],
    ["a mace's wave", 'waveEvent', onBystander(maceSmash), [velocity([5000, 3000, 0], TO_BYSTANDER)]],
    ['a wind charge', 'WIND_CHARGE', windCharge(2), [velocity([0, 4000, 2000])]],
    ['a wind charge that strikes the victim', 'WIND_CHARGE', windCharge(0), [velocity([0, 4000, 2000])]],
    // The game's own push there is (0, 0.695177, 0.398331).
    ['a wind charge at half strength', 'WIND_CHARGE', halfWindCharge, [explosion([0, 0.347588, 0.199166])]],
  ];
  for (const [name, need, play, expected] of scenes) {
    await ifServerHas(need, { stage, report, name }, async () => report.packets(name, await play(stage), expected));
  }
}

async function checkBlasts(stage, report) {
  await checkKinds(stage, report);
  await checkBedwarsPlugins(stage, report);
  const name = 'kb doctor counts those explosions';
  await ifServerHas('tntEvent', { stage, report, name }, async () => {
    const doctor = await stage.wholeAnswer('kb doctor', /Hits since/);
    report.hasLine(name, doctor, /\d+ were replaced by another plugin's push/);
  });
}

export async function checkExplosions(stage, report) {
  await useConfig(stage, CONFIG);
  await ifServerHas(BLAST_NEEDS, { stage, report, name: 'blasts' }, () => checkBlasts(stage, report));
  const doctor = await stage.wholeAnswer('kb doctor', /Hits since/);
  const cannotWork = serverHas(stage, 'MACE') && !serverHas(stage, 'waveEvent');
  report[cannotWork ? 'hasLine' : 'hasNoLine']('a warning of the wave', doctor, /'mace-wave' keys need/);
  await checkModernKinds(stage, report);
}
