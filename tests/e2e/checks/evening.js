// An admin's evening, from the console alone. It starts from the shipped file, and ends after a restart.

import { readConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { checkCommand } from './commands.js';
import { checkRecording, checkWhy } from './diagnosis.js';
import {
  BUILDING,
  checkCombo,
  checkEveningArenas,
  checkUsualDelay,
  COMBO_HIT,
  KOHI_HIT,
  mmcHit,
  SUMO,
} from './evening-arenas.js';
import { hit, MMC_HIT, WINDOW } from './scenes.js';

const LAST_SUMO_HIT = mmcHit(1.2013);
const EDITS_MID_FIGHT = [
  ['kb set sumo2 total-horizontal 1.2013', /sumo2: total-horizontal/, LAST_SUMO_HIT],
  ['kb set sumo2 total-horizontal 3.0013', /sumo2: total-horizontal/, mmcHit(3.0013)],
  ['kb undo', /Undid/, LAST_SUMO_HIT],
  ['kb unset sumo2 total-horizontal', /sumo2: total-horizontal/, MMC_HIT],
  ['kb undo', /Undid/, LAST_SUMO_HIT],
];

const SAVED = [
  /^default-profile: kohi$/m,
  /^ {2}sumo2:\n {4}extends: mmc\n {4}total-horizontal: 1\.2013$/m,
  /^ {2}combo2:\n {4}algorithm: mmc\n {4}hit-delay: 4\n {4}total-horizontal: 0\.7013$/m,
  /^ {2}bow:\n {4}extends: vanilla\n {4}arrow-horizontal: 0\.75\n {4}punch-horizontal: 0\.2601$/m,
  ...['ring', 'cage', 'range', 'everywhere'].map((arena) => new RegExp(`^ {2}${arena}:$`, 'm')),
];

async function editMidFight(stage, report) {
  await hit(stage, SUMO);
  for (const [command, answer, expected] of EDITS_MID_FIGHT) {
    await stage.tick(WINDOW);
    await checkCommand(stage, report, command, answer);
    stage.startClock();
    await stage.attacker.attack(stage.victim);
    report.packets(`the hit after ${command}`, await stage.finish(), [velocity(expected)]);
  }
}

async function assignAndClear(stage, report, command, answer) {
  await checkCommand(stage, report, command, answer);
  await checkCombo(stage, report, `${command}, outside all arenas`, {});
  await stage.arrange(SUMO);
  await stage.attacker.attack(stage.victim);
  await stage.victim.attack(stage.attacker);
  report.packets(`${command}, the opponent keeps the arena's profile`, await stage.finish(), [
    velocity([0, LAST_SUMO_HIT[1], -LAST_SUMO_HIT[2]], { to: 'Attacker' }),
    velocity(COMBO_HIT),
  ]);
  await checkCommand(stage, report, 'kb clear Victim', /Cleared the assigned profile/);
  await checkUsualDelay(stage, report, 'after kb clear, a click in ticks 0 to 10', KOHI_HIT);
}

/** Needs the example plugin. Returns the file as it was shipped, for checkMorningAfter(). */
export async function checkEvening(stage, report) {
  const shipped = readConfig(stage);
  for (const [command, answer] of BUILDING) {
    await checkCommand(stage, report, command, answer);
  }
  await checkEveningArenas(stage, report, 'evening', MMC_HIT);
  await editMidFight(stage, report);
  await assignAndClear(stage, report, 'kb assign Victim combo2', /Assigned profile combo2/);
  await assignAndClear(stage, report, 'duel combo2 Victim', /Victim duels with combo2/);
  await checkWhy(stage, report, LAST_SUMO_HIT);
  await checkRecording(stage, report);

  // Only an arena can now give kohi's hit, and the assignment must not outlast the restart.
  await checkCommand(stage, report, 'kb bind everywhere kohi world', /Profile 'kohi' now applies in/);
  await checkCommand(stage, report, 'kb default mmc', /default profile is now 'mmc'/);
  report.packets('an arena that is a whole world', await hit(stage), [velocity(KOHI_HIT)]);
  await checkCommand(stage, report, 'kb undo', /Undid/);
  await checkCommand(stage, report, 'kb assign Victim combo2', /Assigned profile combo2/);
  return shipped;
}

export async function checkMorningAfter(stage, report, shipped) {
  const saved = readConfig(stage);
  const missing = SAVED.filter((pattern) => !pattern.test(saved));
  const seen = missing.length === 0 ? `all ${SAVED.length}` : `${missing.join(' ')} not in\n${saved}`;
  report.check('after a restart, the edits are in the file', missing.length === 0, seen);

  const kept = shipped.split('\n').filter((line) => line !== '' && !line.startsWith('default-profile:'));
  const inOrder = saved.split('\n').reduce((count, line) => count + Number(line === kept[count]), 0);
  const name = 'after a restart, the shipped lines and comments are intact';
  report.check(name, inOrder === kept.length, `${inOrder} of ${kept.length}, in order`);

  await checkEveningArenas(stage, report, 'after a restart', LAST_SUMO_HIT);
}
