// Starts a server with the plugin and the witness, and asks the witness.

import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PATIENCE_MS, START_PATIENCE_MS } from '../e2e/harness/deadline.js';
import { buildProbes, identifyServer } from '../e2e/harness/java.js';
import { unpackServer } from '../e2e/harness/server-jars.js';
import { Server } from '../e2e/harness/server.js';

const SOAK = fileURLToPath(new URL('.', import.meta.url));
const PROBE_PLATFORMS = fileURLToPath(new URL('../e2e/probe/platform', import.meta.url));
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

// A bot sees little beyond its own ring, and no mob tries to spawn. Both spare the server work, not the plugin.
const FILES = {
  'spigot.yml': `settings: {restart-on-crash: false}
world-settings: {default: {verbose: false, entity-tracking-range: {players: 16}}}
`,
  'bukkit.yml': `settings: {allow-end: false, connection-throttle: -1}
ticks-per: {animal-spawns: 0, monster-spawns: 0}
chunk-gc: {period-in-ticks: 0}
`,
  // See keepChunks in witness/Rings.java.
  'config/paper-world-defaults.yml': '_version: 31\nchunks:\n  delay-chunk-unloads-by: 7d\n',
};

/** Returns the server's plugins, with the meter woven in. Its own classes go into the run's folder. */
function buildPlugins(setup) {
  const run = (program, ...words) => execFileSync(program, words, { cwd: setup.folder, stdio: 'inherit' });
  // The witness is compiled into the probe's jar, and named as that jar's plugin.
  const platformSources = readdirSync(SOAK, { recursive: true }).filter((name) => name.endsWith('.java'))
    .map((name) => path.relative(PROBE_PLATFORMS, path.join(SOAK, name.replace(/\.java$/, ''))));
  const serverClassPath = [ASM, ...setup.serverClassPath];
  const witness = buildProbes({ ...setup, serverClassPath }, { platformSources }).after;
  run('jar', 'uf', witness, '-C', path.join(SOAK, 'witness'), 'plugin.yml');
  run('jar', 'xf', witness, 'soak/meter');
  const plugin = path.join(setup.folder, 'NativeKB.jar');
  copyFileSync(setup.pluginJar, plugin);
  run(setup.java, '-cp', ['.', ASM].join(path.delimiter), 'soak.meter.Weaver', plugin, witness);
  return { 'NativeKB.jar': plugin, 'Witness.jar': witness };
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

/** Takes one request at a time. See witness/WitnessPlugin.java. */
export async function ask(server, request) {
  return JSON.parse(await server.probe.ask(request));
}

export async function withServer(given, players, play) {
  const { java, serverJar, folder, logFile } = given;
  const serverFolder = path.join(folder, 'server');
  const setup = { ...given, serverClassPath: unpackServer(java, serverJar, serverFolder) };
  const kind = identifyServer(setup);
  const plugins = buildPlugins(setup);
  const changes = { arguments: [...kind.arguments, '--max-players', players], files: { ...kind.files, ...FILES } };
  const server = new Server({ ...kind, ...changes }, serverFolder, logFile);
  Object.assign(process.env, ALLOCATOR);
  try {
    await server.start({ java, serverJar, plugins, javaOptions: [...JAVA_OPTIONS, `-Xbootclasspath/a:${folder}`] });
    await until(() => server.lines.some((line) => /Done \(/.test(line)), 'the server to start', START_PATIENCE_MS);
    await play(server);
    await server.stop();
  } finally {
    await server.dispose();
  }
}
