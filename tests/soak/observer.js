// Starts a server with the plugin and the observer, and asks the observer.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PATIENCE_MS, START_PATIENCE_MS } from '../e2e/harness/deadline.js';
import { buildPlugin } from '../e2e/harness/java.js';
import { unpackServer } from '../e2e/harness/server-jars.js';
import { identifyServer } from '../e2e/harness/server-kind.js';
import { Server } from '../e2e/harness/server.js';

const SOAK = fileURLToPath(new URL('.', import.meta.url));
const ASM = '/usr/share/java/asm-all.jar';
const POLL_MS = 10;

const JAVA_OPTIONS = [
  // The whole heap is resident from the start, so that what else is resident is native.
  '-Xms1G', '-XX:+AlwaysPreTouch', '-XX:NativeMemoryTracking=summary',
  // A full collection leaves no garbage and no cache behind.
  '-XX:+UseSerialGC', '-XX:MarkSweepDeadRatio=0', '-XX:SoftRefLRUPolicyMSPerMB=0',
];
/** Makes glibc give freed memory back, above all the JIT's. */
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '16384', MALLOC_TRIM_THRESHOLD_: '65536' };

// No mob spawns and no chunk unloads, so that each push has a known source and memory can be compared.
const FILES = {
  'spigot.yml': `settings: {restart-on-crash: false}
commands: {log: false, spam-exclusions: [/soak]}
world-settings: {default: {verbose: false}}
`,
  'bukkit.yml': `settings: {allow-end: false, connection-throttle: -1}
ticks-per: {animal-spawns: 0, monster-spawns: 0}
chunk-gc: {period-in-ticks: 0}
`,
  // See keepChunks in observer/Rings.java.
  'config/paper-world-defaults.yml': '_version: 31\nchunks:\n  delay-chunk-unloads-by: 7d\n',
};

const sourcesIn = (part) => readdirSync(path.join(SOAK, part)).filter((name) => name.endsWith('.java'))
  .map((name) => path.join(SOAK, part, name));

/** Returns the observer's jar, and Java's options that put the meter into the server. */
function buildObserver(setup) {
  const description = readFileSync(path.join(SOAK, 'observer', 'plugin.yml'), 'utf8');
  const sources = ['observer', 'meter'].flatMap(sourcesIn);
  const serverClassPath = [...setup.serverClassPath, ASM];
  const jar = buildPlugin({ ...setup, serverClassPath }, 'observer', sources, description);
  const run = (...words) => execFileSync('jar', words, { cwd: setup.folder, stdio: 'inherit' });
  writeFileSync(path.join(setup.folder, 'meter.txt'), `Premain-Class: soak.meter.Weaver\nClass-Path: ${ASM}\n`);
  run('xf', jar, 'soak/meter');
  run('cfm', 'meter.jar', 'meter.txt', 'soak');
  // Every class loader must find the same meter. The weaver stays with the agent, where ASM is.
  const classes = path.join(setup.folder, 'soak', 'meter');
  readdirSync(classes).filter((name) => name.startsWith('Weaver')).forEach((name) => rmSync(path.join(classes, name)));
  const agent = `-javaagent:${path.join(setup.folder, 'meter.jar')}=${setup.pluginJar}`;
  return { jar, meterOptions: [`-Xbootclasspath/a:${setup.folder}`, agent] };
}

/** Resolves with the condition's first true result. */
export async function until(condition, what, patienceMs = PATIENCE_MS) {
  for (const deadline = performance.now() + patienceMs; performance.now() < deadline; await sleep(POLL_MS)) {
    const result = await condition();
    if (result) {
      return result;
    }
  }
  throw new Error(`timed out waiting for ${what}`);
}

/** Takes one request at a time. See observer/ObserverPlugin.java. */
export async function ask(server, request) {
  return JSON.parse(await server.probe.ask(request));
}

export async function withServer(given, players, play) {
  const { java, serverJar, folder, logFile } = given;
  const serverFolder = path.join(folder, 'server');
  const setup = { ...given, serverClassPath: unpackServer(java, serverJar, serverFolder) };
  const kind = identifyServer(setup);
  const { jar, meterOptions } = buildObserver(setup);
  const plugins = { 'NativeKB.jar': setup.pluginJar, 'Observer.jar': jar };
  const changes = { arguments: [...kind.arguments, '--max-players', players], files: { ...kind.files, ...FILES } };
  // The game's default. A newer server would spend the run making that many chunks.
  changes.viewDistance = kind.combat === 'legacy' ? 10 : undefined;
  const server = new Server({ ...kind, ...changes }, serverFolder, logFile);
  Object.assign(process.env, ALLOCATOR);
  try {
    await server.start({ java, serverJar, plugins, javaOptions: [...JAVA_OPTIONS, ...meterOptions] });
    await until(() => server.lines.some((line) => /Done \(/.test(line)), 'the server to start', START_PATIENCE_MS);
    await play(server);
    await server.stop();
  } finally {
    await server.dispose();
  }
}
