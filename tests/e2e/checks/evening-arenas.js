// The arenas that an admin makes from the console, and the hits that each must give.

import { velocity, withoutTicks } from '../harness/packets.js';
import { packetOf, vanillaHit } from './formulas.js';
import { clicks, hit, upTo, WINDOW } from './scenes.js';
import { shot } from './special-scenes.js';

export const SUMO = { x: 25.5, z: 25.5 };
export const COMBO = { x: -10.5, z: 8.5 };
export const BOW = { x: 8.5, z: 25.5 };

/** Each command, and its answer. */
export const BUILDING = [
  ['kb create sumo2 mmc', /Created profile 'sumo2'/],
  ['kb bind ring sumo2 world 20 0 20 30 128 30', /Profile 'sumo2' now applies in/],
  ['kb copy sumo2 combo2', /Created profile 'combo2'/],
  ['kb set combo2 hit-delay 4', /hit-delay .* -> 4/],
  ['kb set combo2 total-horizontal 0.7013', /total-horizontal 0.8835 -> 0.7013/],
  ['kb bind cage combo2 world -15 0 3 -5 128 13', /Profile 'combo2' now applies in/],
  ['kb create bow', /Created profile 'bow'/],
  ['kb set bow arrow-horizontal 0.75', /arrow-horizontal .* -> 0.75/],
  ['kb set bow punch-horizontal 0.2601', /punch-horizontal .* -> 0.2601/],
  ['kb bind range bow world 3 0 20 13 128 30', /Profile 'bow' now applies in/],
  ['kb default kohi', /default profile is now 'kohi'/],
];

/** A walking MMC hit has 0.6 of `total-horizontal`. */
export const mmcHit = (totalHorizontal) => packetOf([0, 0.9055 * 0.4, totalHorizontal * 0.6]);
export const COMBO_HIT = mmcHit(0.7013);
export const KOHI_HIT = packetOf(vanillaHit({}, { horizontal: 0.35, vertical: 0.35 }));
/** 0.75, and 0.2601 for each level. */
const BOW_PUNCH_HIT = [0, 3686, 10161];

const hitsAt = (vector, ...ticks) => ticks.map((tick) => velocity(vector, { tick }));

export const punchShot = shot('launch-punch-arrow Attacker 2 0 0 3', BOW);

export async function checkCombo(stage, report, name, place) {
  report.packets(name, await clicks(stage, upTo(6), place), hitsAt(COMBO_HIT, 0, 2, 4, 6));
}

export async function checkUsualDelay(stage, report, name, vector) {
  report.packets(name, await clicks(stage, upTo(WINDOW)), hitsAt(vector, 0, WINDOW));
}

export async function checkEveningArenas(stage, report, label, sumoHit) {
  report.packets(`${label}, sumo`, await hit(stage, SUMO), [velocity(sumoHit)]);
  report.packets(`${label}, bow, Punch II`, withoutTicks(await punchShot(stage)), [velocity(BOW_PUNCH_HIT)]);
  await checkCombo(stage, report, `${label}, combo, a click in ticks 0 to 6`, COMBO);
  await checkUsualDelay(stage, report, `${label}, out of combo, a click in ticks 0 to 10`, KOHI_HIT);
}
