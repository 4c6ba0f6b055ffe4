// /kb import, /kb tune and /kb fit, each followed by real hits.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { checkCommand } from './commands.js';
import { hit } from './scenes.js';

const RECORDED = /Recorded \d+ hits in .*(hits-.*\.csv)/;
const APPLIES = /applies once it is bound/;
const RECORDED_HITS = 30;

const forkFile = (fork, friction) => `# The file for ${fork}.
knockback:
  current: duel
  profiles:
    duel: {horizontal: 0.625, vertical: 0.25, friction-horizontal: ${friction}, friction-vertical: ${friction}}
`;

async function checkImport(stage, report) {
  // A standing victim keeps a quarter of their -0.0784.
  const imported = [velocity([0, 1843, 5000])];
  for (const [fork, friction] of [['NachoSpigot', 0.25], ['WindSpigot', 4]]) {
    writeFileSync(path.join(stage.server.folder, 'knockback.yml'), forkFile(fork, friction));
    await checkCommand(stage, report, `kb import knockback.yml prefix ${fork}-`, /The default profile is now/);
    report.packets(`a hit imported from ${fork}`, await hit(stage), imported);
    await checkCommand(stage, report, 'kb undo', /Undid \/kb import/);
  }
}

async function checkTune(stage, report) {
  await checkCommand(stage, report, 'kb tune mmc slide 3 height 1.5', APPLIES);
  await checkCommand(stage, report, 'kb default tuned', /is now 'tuned'/);
  const predicted = await checkCommand(stage, report, 'kb predict tuned', /packet/);
  report.hasLine('the tuned slide', predicted, /slide +(2\.99|3\.00)/);
  const packet = predicted.join('\n').match(/packet +(.*\d)/)[1].split(', ').map(Number);
  report.packets('a tuned hit', await hit(stage), [velocity(packet)]);
}

const variedHit = (n) =>
  ({ aside: (n % 7) / 4 - 0.8, yaw: ((n * 37) % 90) - 45, sprint: n % 2 === 1, knockback: n % 3 });

async function checkFit(stage, report) {
  await checkCommand(stage, report, 'kb default server', /is now 'server'/);
  await checkCommand(stage, report, 'kb record start', /Recording to/);
  for (let n = 0; n < RECORDED_HITS; n++) {
    await hit(stage, variedHit(n));
  }
  const recording = (await checkCommand(stage, report, 'kb record stop', RECORDED)).join('\n').match(RECORDED)[1];
  const unrecorded = variedHit(RECORDED_HITS + 1);
  const serversOwn = await hit(stage, unrecorded);
  const findings = await checkCommand(stage, report, `kb fit ${recording}`, APPLIES);
  report.hasLine('the fit', findings, new RegExp(`fits ${RECORDED_HITS} of ${RECORDED_HITS} hits`));
  await checkCommand(stage, report, 'kb default fitted', /is now 'fitted'/);
  report.packets("a fitted hit is the server's own", await hit(stage, unrecorded), serversOwn);
}

export async function checkProposals(stage, report) {
  await useConfig(stage, 'default-profile: server\n');
  await checkImport(stage, report);
  await checkTune(stage, report);
  await checkFit(stage, report);
}
