// node main.js JAVA SERVER.jar PLUGIN.jar hot|tick|idle|all ROUNDS. Run it through scripts/bench-server, which asks for
// the EULA.

import os from 'node:os';
import { createRunFolder } from '../../tests/e2e/harness/run-folder.js';
import * as scenes from './scenes.js';
import { withArena } from './setup.js';
import { printHitEachTick, printHotLoop, printIdleTicks } from './tables.js';

async function measure(arena, only, rounds) {
  const wants = (part) => only === 'all' || only === part;
  const { kind, version } = arena.server;
  console.log(`${kind.name} (game ${version}) on ${os.cpus()[0]?.model}, ${rounds} rounds.`);
  await arena.fill(2);
  if (wants('hot') || wants('tick')) {
    await scenes.warmUpHits(arena);
  }
  if (wants('hot')) {
    printHotLoop(await scenes.measureHotLoop(arena, rounds));
  }
  if (wants('tick')) {
    printHitEachTick(await scenes.measureHitEachTick(arena, rounds), await scenes.countTasksOfHit(arena));
  }
  if (wants('idle')) {
    const few = await scenes.countIdleWork(arena);
    await arena.fill(scenes.IDLE_PLAYERS);
    const many = await scenes.countIdleWork(arena);
    printIdleTicks(await scenes.measureIdleTicks(arena, rounds), { few, many });
  }
}

const [java, serverJar, pluginJar, only, rounds] = process.argv.slice(2);
try {
  const setup = { java, serverJar, pluginJar, ...createRunFolder('bench') };
  await withArena(setup, (arena) => measure(arena, only, Number(rounds)));
} catch (error) {
  console.error(`The benchmark failed: ${error.message}`);
  process.exitCode = 1;
}
