// Plugins that are asked about a player: StrikePractice, ZonePractice Pro outside its matches, and OldCombatMechanics.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { doctor } from './doctor.js';
import { hit } from './scenes.js';

const KITS = `default-profile: plain
profiles:
  plain: {horizontal: 0.25, vertical: 0.25, friction: 0}
  combo: {extends: plain, horizontal: 0.5, hit-delay: 4}
  sumo: {extends: plain, horizontal: 0.75}
rules:
  - {kit: combo, profile: combo}
  - {kit: sumo, profile: sumo}
`;
const PUSHES = { plain: 2000, combo: 4000, sumo: 6000 };

/** The lists are those of its default file. Melee is stronger, so that it differs from every server's own. */
const OLD_COMBAT = `always_enabled_modules: [old-fishing-knockback]
modesets: {old: [old-player-knockback], new: []}
worlds: {__default__: [old, new]}
old-player-knockback: {knockback-horizontal: 0.75}
old-fishing-knockback: {cancelDraggingIn: players}
`;
const GAME_LIFT = 2886;

const tell = (stage, command) => stage.typeInConsole(command, /stand-in done/);

export async function checkAskedKits(stage, report) {
  await useConfig(stage, KITS);
  for (const [command, profile] of [
    ['strikepractice Victim combo', 'combo'],
    ['strikepractice Victim', 'plain'],
    ['zonepracticepro Victim choose-ffa-ladder sumo', 'sumo'],
    ['zonepracticepro Victim choose-ffa-ladder combo', 'combo'],
    ['zonepracticepro Victim leave-ffa', 'plain'],
    ['zonepracticepro Victim start-sumo-event', 'sumo'],
    ['zonepracticepro Victim knock-out', 'plain'],
  ]) {
    await tell(stage, command);
    await stage.tick(3);
    report.packets(command, await hit(stage), [velocity([0, 2000, PUSHES[profile]])]);
  }
  const advice = /ladder Boxing has its own knockback.*'knockback: DEFAULT'/;
  await tell(stage, 'zonepracticepro Victim add-pushing-ladder Boxing');
  report.hasLine('a ladder with its own knockback', await doctor(stage), advice);
  await tell(stage, 'zonepracticepro Victim remove-ladders');
  report.hasNoLine('the ladder is gone', await doctor(stage), advice);
}

export async function checkCombatModes(stage, report) {
  await useConfig(stage, 'default-profile: server\n');
  const folder = path.join(stage.server.folder, 'plugins', 'OldCombatMechanics');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'config.yml'), OLD_COMBAT);
  const answer = await stage.wholeAnswer('kb import OldCombatMechanics', /Added rule 1/);
  report.hasNoLine('the import, false warnings', answer, /cancelDraggingIn|cannot match/);
  for (const [mode, push] of [['old', 6000], ['new', 3200], ['old', 6000]]) {
    await tell(stage, `oldcombatmechanics Victim ${mode}`);
    report.packets(`imported, in mode ${mode}`, await hit(stage), [velocity([0, GAME_LIFT, push])]);
  }
}
