// Starts a server with the contenders' plugins and the meter.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildPlugin, probeSources, shortTickOptions } from '../../tests/e2e/harness/java.js';
import { unpackServer } from '../../tests/e2e/harness/server-jars.js';
import { identifyServer } from '../../tests/e2e/harness/server-kind.js';
import { Server } from '../../tests/e2e/harness/server.js';
import { Arena, TRACKING_RANGE } from './arena.js';
import { IDLE_PLAYERS } from './scenes.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const PLUGIN_EXCEPTION = /Could not pass event|Error occurred|^\s+at org\.nativekb/;

// Otherwise whoever allocates first pays for the heap's page faults.
const WARM_HEAP = ['-Xms1G', '-XX:+AlwaysPreTouch'];

// No mob tries to spawn, and nothing is saved: an idle tick is the players' alone.
const FILES = {
  'spigot.yml': `settings: {restart-on-crash: false}
commands: {spam-exclusions: [sync]}
world-settings: {default: {verbose: false, entity-tracking-range: {players: ${TRACKING_RANGE}}}}
`,
  'bukkit.yml': `settings: {allow-end: false, connection-throttle: -1}
ticks-per: {animal-spawns: 0, monster-spawns: 0, autosave: 0}
chunk-gc: {period-in-ticks: 0}
`,
};

function buildFrom(setup, part, moreSources = []) {
  const folder = path.join(HERE, part);
  const sources = readdirSync(folder).filter((name) => name.endsWith('.java')).map((name) => path.join(folder, name));
  return buildPlugin(setup, part, [...sources, ...moreSources], readFileSync(path.join(folder, 'plugin.yml'), 'utf8'));
}

export async function withArena(given, play) {
  const { java, serverJar, pluginJar, folder, logFile } = given;
  const serverFolder = path.join(folder, 'server');
  const setup = { ...given, serverClassPath: unpackServer(java, serverJar, serverFolder) };
  const kind = identifyServer(setup);
  if (kind.has.regions) {
    throw new Error('it times one main thread, and Folia has none. Use Paper.');
  }
  const plugins = {
    'NativeKB.jar': pluginJar,
    'JavaKnockback.jar': buildFrom(setup, 'java-plugin'),
    'Meter.jar': buildFrom(setup, 'meter', probeSources(kind)),
  };
  const changes = { arguments: [...kind.arguments, '--max-players', IDLE_PLAYERS], files: { ...kind.files, ...FILES } };
  const server = new Server({ ...kind, ...changes }, serverFolder, logFile);
  const arena = new Arena(server);
  try {
    await server.start({ java, serverJar, plugins, javaOptions: [...WARM_HEAP, ...shortTickOptions(setup, kind)] });
    await play(arena);
    const exception = server.lines.find((line) => PLUGIN_EXCEPTION.test(line));
    if (exception) {
      throw new Error(`a plugin threw an exception, so the figures are not valid: ${exception}`);
    }
  } finally {
    arena.close();
    await server.dispose();
  }
}
