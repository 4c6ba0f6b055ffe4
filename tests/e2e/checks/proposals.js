// /kb import, /kb tune and /kb fit, each followed by real hits.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { useConfig } from '../harness/config.js';
import { areExpectedPackets, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { checkCommand } from './commands.js';
import { packetsIn } from './diagnosis.js';
import { hit } from './scenes.js';
import { shot } from './special-scenes.js';

const RECORDED = /Recorded \d+ hits in (.*(hits-.*\.csv))/;
/** Not knockback.yml, which WindSpigot would read at its next start. */
const FORK_FILE = 'fork-knockback.yml';
const APPLIES = /To use a profile, type/;
const RECORDED_HITS = 30;
const RECORDED_SHOTS = 10;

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
    writeFileSync(path.join(stage.server.folder, FORK_FILE), forkFile(fork, friction));
    await checkCommand(stage, report, `kb import ${FORK_FILE} prefix ${fork}-`, /The default profile is now/);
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

/** A server that sends each push at once sends its own hit twice. */
async function playInTurn(stage, scenes) {
  const packets = [];
  for (const play of scenes) {
    const received = await play();
    packets.push(...(stage.server.kind.pushesAtOnce ? new Set(received) : received));
  }
  return withoutTicks(packets);
}

const variedHit = (n) =>
  ({ aside: (n % 7) / 4 - 0.8, yaw: ((n * 37) % 90) - 45, sprint: n % 2 === 1, knockback: n % 3 });

const variedShot = (n) => {
  const aside = (n % 5) / 4 - 0.6;
  return shot(`launch Attacker ${n % 2 === 0 ? 'ARROW' : 'SNOWBALL'} ${aside} 0 2`, { aside });
};

/** The values of 1.8's formula, as /kb show has to list them. */
const STOCK_VALUES = { 'horizontal': 0.4, 'vertical': 0.4, 'horizontal-extra': 0.5, 'vertical-extra': 0.1 };

async function checkFittedValues(stage, report) {
  const shown = await stage.wholeAnswer('kb show fitted', /horizontal/);
  for (const [key, value] of Object.entries(STOCK_VALUES)) {
    report.hasLine(`the fitted ${key}`, shown, new RegExp(` ${key}:? +${value}\\b`));
  }
}

/** Forks are of 1.8, so there the recording has the server's projectiles too. */
async function checkFit(stage, report) {
  const shots = stage.server.kind.combat === 'legacy' ? RECORDED_SHOTS : 0;
  const scenes = [
    ...Array.from({ length: RECORDED_HITS + 1 }, (_, n) => () => hit(stage, variedHit(n))),
    ...Array.from({ length: shots }, (_, n) => () => variedShot(n)(stage)),
  ];
  const [unrecorded] = scenes.splice(RECORDED_HITS, 1);
  const trials = shots > 0 ? [unrecorded, () => variedShot(shots)(stage)] : [unrecorded];

  await checkCommand(stage, report, 'kb default server', /is now 'server'/);
  await checkCommand(stage, report, 'kb record start', /Recording to/);
  const received = await playInTurn(stage, scenes);
  const [, file, name] = (await checkCommand(stage, report, 'kb record stop', RECORDED)).join('\n').match(RECORDED);
  const recorded = packetsIn(path.resolve(stage.server.folder, file));
  const isWhole = areExpectedPackets(received, recorded);
  report.check("the recording holds the server's own hits", isWhole, `${recorded.length} of ${received.length}`);

  const serversOwn = await playInTurn(stage, trials);
  const findings = await checkCommand(stage, report, `kb fit ${name}`, APPLIES);
  report.hasLine('the fit', findings, new RegExp(`fits ${scenes.length} of ${scenes.length} hits`));
  if (stage.server.kind.combat === 'legacy') {
    const values = { stage, report, name: 'the fitted values' };
    await ifServerHas('stockFormula', values, () => checkFittedValues(stage, report));
  }
  await checkCommand(stage, report, 'kb default fitted', /is now 'fitted'/);
  report.packets("fitted hits are the server's own", await playInTurn(stage, trials), serversOwn);
}

export async function checkProposals(stage, report) {
  await useConfig(stage, 'default-profile: server\n');
  await checkImport(stage, report);
  await checkTune(stage, report);
  await checkFit(stage, report);
}
