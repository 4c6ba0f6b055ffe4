// A lone scale multiplies the game's push, and an explosion that no safe zone was asked about gives no more than it.

import { useConfig } from '../harness/config.js';
import { withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { why } from './diagnosis.js';
import { blast, blastArmour, fireball, inWindow, STURDY, tnt } from './explosions.js';
import { strike } from './scenes.js';

const SWORD_TO_BLAST_TICKS = 3;
const LATE_TICKS = 5;

async function afterSword(stage) {
  await stage.arrange({ gear: STURDY });
  await strike(stage);
  await stage.tick(SWORD_TO_BLAST_TICKS);
  await stage.probe(tnt(4));
  await stage.tick(LATE_TICKS);
  return withoutTicks(await stage.finish()).filter((packet) => packet.includes('Victim'));
}

/** After more damage than the fireball's, so that it has no damage event. */
const unasked = (stage) => blast(stage, inWindow, 'set-last-damage Victim 100', fireball('Attacker', 2));

const SCENES = {
  'outside the window': (stage) => blast(stage, tnt()),
  'on Blast Protection': (stage) => blast(stage, blastArmour, tnt()),
  'inside the window': (stage) => blast(stage, inWindow, tnt()),
  'after a sword hit': afterSword,
  'with no damage event': unasked,
};

async function playAll(stage, keys) {
  await useConfig(stage, `default-profile: p\nprofiles: {p: {${keys}}}\n`);
  const seen = {};
  for (const [name, play] of Object.entries(SCENES)) {
    seen[name] = await play(stage);
  }
  return seen;
}

/** The z of the last packet of a kind, in blocks per tick; 0 for none. */
function zOf(packets, isExplosion) {
  const last = packets.findLast((packet) => packet.includes('explosion') === isExplosion);
  return last ? Number(last.match(/,([^,]*)\)$/)[1]) / (isExplosion ? 1 : 8000) : 0;
}

/** The velocity also holds the hit that 1.8 gives, and a newer server's drag, so it is compared by its steps. */
function checkLinear(report, name, runs) {
  const isLinear = [true, false].every((isExplosion) => {
    const [none, same, twice] = runs.map((packets) => zOf(packets, isExplosion));
    return Math.abs(twice - same - (same - none)) < 0.001 && !(isExplosion && none !== 0);
  });
  report.check(`scales of 0, 1 and 2, ${name}`, isLinear, runs.join(' | '));
}

async function checkHardCases(stage, report, seen) {
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {explosion-scale: 0}}\n');
  const weak = await blast(stage, inWindow, 'set-last-damage Victim 100', tnt());
  report.packets('a scale of 0, TNT with no damage event', weak, []);
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {explosion-scale: 0, hit-delay: 0}}\n');
  report.packets('a scale of 0, with no hit delay', await blast(stage, tnt()), seen);
  await ifServerHas('TOTEM_OF_UNDYING', { stage, report, name: 'a totem' }, async () => {
    await useConfig(stage, 'default-profile: p\nprofiles: {p: {explosion-scale: 0}}\n');
    const saved = await blast(stage, 'set-health Victim 2 give-other-hand Victim TOTEM_OF_UNDYING', tnt());
    report.packets('a scale of 0, when a totem saves the victim', saved, seen);
  });
}

/** `one` is what one TNT gives under a scale of 0: nothing but the hit that 1.8 has with it. */
async function checkTwoAtOnce(stage, report, one) {
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {explosion-scale: 0}}\n');
  const two = await blast(stage, `${tnt()} ${tnt(-3.5)}`);
  const isSame = two.length === one.length && Math.abs(zOf(two, false) - zOf(one, false)) < 0.001;
  report.check('a scale of 0, two TNT in one tick', isSame, `${two} and ${one}`);
}

export async function checkBlastScales(stage, report) {
  const bare = await playAll(stage, 'explosions: server');
  const [none, same, twice] = [await playAll(stage, 'explosion-scale: 0'), await playAll(stage, 'explosion-scale: 1'),
    await playAll(stage, 'explosion-scale: 2')];
  for (const name of Object.keys(SCENES)) {
    report.packets(`a scale of 1, ${name}`, same[name], bare[name]);
  }
  for (const name of Object.keys(SCENES).slice(0, -1)) {
    checkLinear(report, name, [none[name], same[name], twice[name]]);
  }
  const [weak, whole] = [none, same].map((seen) => zOf(seen['outside the window'], false));
  report.check('a scale changes the velocity too', whole - weak > 0.1, `${weak} and ${whole}`);
  await checkHardCases(stage, report, none['outside the window']);
  await checkTwoAtOnce(stage, report, none['outside the window']);
  const last = 'with no damage event';
  report.packets(`a scale of 2, ${last}`, twice[last], bare[last]);
  report.packets(`a scale of 0, ${last}`, none[last], []);
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {explosion-horizontal: 2, explosion-vertical: 1}}\n');
  report.packets(`a fixed push, ${last}`, await unasked(stage), bare[last]);
  await ifServerHas('blastPacket', { stage, report, name: 'kb why' }, async () => {
    report.hasLine('kb why says why', await why(stage), /no safe zone could stop it/);
  });
}
