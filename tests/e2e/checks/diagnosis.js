// /kb why and /kb record, in the evening's arenas.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { configFile } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { checkCommand } from './commands.js';
import { BOW, punchShot, SUMO } from './evening-arenas.js';
import { hitWith } from './foreign-scenes.js';
import { hit } from './scenes.js';

const RECORDED = /Recorded 3 hits in (.*\.csv)/;

export const why = (stage, name = 'Victim') => stage.wholeAnswer(`kb why ${name}`, /hit/i);

export async function checkWhy(stage, report, sumoHit) {
  await hit(stage, SUMO);
  const answer = await why(stage);
  report.hasLine('kb why, the rule', answer, /Profile sumo2: .*ring/);
  report.hasLine('kb why, the stage', answer, /Base knockback/);
  report.hasLine('kb why, the packet', answer, new RegExp(`packet ${sumoHit.join(', ')}`));

  await hitWith(stage, 'on-velocity HIGH set-event 1 1 0');
  await stage.finish();
  report.hasLine('kb why, another plugin', await why(stage), /Probe changed the velocity/);
}

export function packetsIn(file) {
  const [header, ...rows] = readFileSync(file, 'utf8').trim().split('\n').map((line) => line.split(','));
  return rows.map((row) => velocity(['x', 'y', 'z'].map((axis) => row[header.indexOf(`packet_${axis}`)])));
}

export function checkReplay(stage, report, recording, profile, status) {
  const file = path.resolve(stage.server.folder, recording);
  const words = ['replay', '--config', configFile(stage), '--profile', profile, '--verify', file];
  const result = spawnSync(stage.setup.java, ['-jar', stage.setup.pluginJar, ...words], { encoding: 'utf8' });
  const lastLine = `${result.stderr}${result.stdout}`.trim().split('\n').at(-1).replace(file, path.basename(file));
  report.check(`nkb replay --verify under ${profile} exits with ${status}`, result.status === status, lastLine);
}

export async function checkRecording(stage, report) {
  await checkCommand(stage, report, 'kb record start', /Recording to/);
  const received = [
    ...(await hit(stage, BOW)),
    ...(await hit(stage, { ...BOW, aside: 1.3, yaw: -21.5, sprint: true, knockback: 1 })),
    ...(await punchShot(stage)),
  ];
  const answer = await checkCommand(stage, report, 'kb record stop', RECORDED);
  const file = path.resolve(stage.server.folder, answer.join('\n').match(RECORDED)[1]);
  report.packets('the recording holds what the victim received', withoutTicks(received), packetsIn(file));
  checkReplay(stage, report, file, 'bow', 0);
  checkReplay(stage, report, file, 'vanilla', 1);
}
