// node record.js --accept-eula JAVA SERVER.jar > TRACE
// Plays each kind of hit on a server without NativeKB, and prints its events for the stand-in host to replay.

import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { HIT_KINDS } from '../checks/hit-kinds.js';
import { surveyServer } from '../checks/survey.js';
import { buildPlugin, buildProbes, everyPlugin, hurryOptions } from '../harness/java.js';
import { createRunFolder } from '../harness/run-folder.js';
import { unpackServer } from '../harness/server-jars.js';
import { identifyServer } from '../harness/server-kind.js';
import { Server } from '../harness/server.js';
import { Stage } from '../harness/stage.js';
import { serverHas } from '../harness/traits.js';

const PATIENCE_TICKS = 80;
const WINDOW = 11;
const DESCRIPTION = 'name: Recorder\nmain: e2e.recorder.TraceRecorder\n';

const NETHERITE = { needs: 'NETHERITE_HELMET', gear: () => 'give-armour Victim NETHERITE' };
const kindOf = (name) => HIT_KINDS.find((kind) => kind.name === name);
const inNetherite = (name) =>
  ({ ...kindOf(name), name: `${name} on netherite`, ...NETHERITE });
const offAxis = (kind) => (/plain|sprint|nockback/.test(kind.name) ? { ...kind, aside: 1.5 } : kind);

async function clickAfter(stage, ticks, victim = stage.victim) {
  await stage.tick(ticks);
  await stage.attacker.attack(victim);
}

/** A scene has `act`, as a kind of hit does, or plays itself. */
const SCENES = [
  ...[...HIT_KINDS, inNetherite('plain'), inNetherite('arrow')].map(offAxis),
  {
    name: 'one sprint, two clicks, then a new sprint',
    aside: 1.5,
    async play(stage) {
      await stage.attacker.startSprinting();
      await clickAfter(stage, 0);
      await clickAfter(stage, WINDOW);
      await stage.tick(WINDOW);
      await stage.attacker.stopSprinting();
      await stage.attacker.startSprinting();
      await clickAfter(stage, 0);
    },
  },
  {
    name: 'stronger hit inside the window',
    aside: 1.5,
    async play(stage) {
      await clickAfter(stage, 0);
      await stage.tick(2);
      await stage.probe('give-sword Attacker 1');
      await stage.tick();
      await stage.probe('recharge Attacker');
      await clickAfter(stage, 0);
    },
  },
  { name: 'damage call from a task', aside: 1.5, play: (stage) => stage.probe('task Victim damage Victim Attacker') },
  {
    name: 'mob victim',
    x: 12.5,
    distance: 5,
    play: async (stage) => clickAfter(stage, 0, await stage.spawnMob('COW', 12.5, 5.5)),
  },
];

/** Counts ticks and ages from the first event, and keeps a run of tasks only right after a hit's event. */
function tidy(lines) {
  const isTasks = (line) => line.includes(' Tasks');
  const firstDamage = lines.findIndex((line) => line.includes(' Damage '));
  const kept = lines.filter((line, index) =>
    !isTasks(line) || (firstDamage >= 0 && index > firstDamage && !isTasks(lines[index - 1])));
  const start = parseInt(kept[0]);
  const born = Number(/ age=(\d+)/.exec(lines[firstDamage] ?? '')?.[1]);
  return kept.map((line) =>
    line.replace(/^\d+/, (tick) => tick - start).replace(/(?<= age=)\d+/, (age) => age - born));
}

async function record(stage, scene, readLines) {
  const { attacker, victim } = stage;
  const gear = ['set-health Victim 100', scene.gear?.(attacker.name)].filter(Boolean);
  await stage.arrange({ ...scene, gear });
  const start = readLines().length;
  await scene.play?.(stage);
  for (let tick = 0; scene.act && tick < PATIENCE_TICKS && !(await stage.lastHit(victim)); tick++) {
    await scene.act({ x: 8.5, z: 8.5, ...scene, stage, attacker, victim }, tick);
    await stage.tick();
  }
  const packets = (await stage.finish()).map((packet) => packet.replace(/^t\d+/, '->'));
  console.log([`== ${scene.name}`, ...tidy(readLines().slice(start)), ...packets].join('\n'));
}

const [eula, java, serverJar] = process.argv.slice(2);
if (eula !== '--accept-eula' || !serverJar) {
  console.error('usage: node record.js --accept-eula JAVA SERVER.jar');
  process.exit(2);
}
const { folder, logFile } = createRunFolder('record');
const serverFolder = path.join(folder, 'server');
const setup = { java, serverJar, folder, serverClassPath: unpackServer(java, serverJar, serverFolder) };
mkdirSync(path.join(serverFolder, 'plugins'), { recursive: true });
const kind = identifyServer(setup);
setup.kind = kind;
const source = fileURLToPath(new URL('TraceRecorder.java', import.meta.url));
const plugins = {
  'Probe.jar': buildProbes(setup, kind).after,
  'Recorder.jar': buildPlugin(setup, 'recorder', [source], DESCRIPTION + everyPlugin(setup)),
};
const server = new Server(kind, serverFolder, logFile);
const stage = new Stage(server, setup);
const readLines = () => readFileSync(path.join(serverFolder, 'trace.txt'), 'utf8').split('\n').slice(0, -1);
try {
  await server.start({ java, serverJar, plugins, javaOptions: hurryOptions(setup, kind) });
  await stage.open();
  Object.assign(kind, await surveyServer(stage));
  for (const scene of SCENES.filter(({ needs }) => serverHas(stage, needs))) {
    await record(stage, scene, readLines);
  }
} finally {
  stage.close();
  await server.dispose();
}
