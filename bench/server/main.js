// node main.js JAVA SERVER.jar PLUGIN.jar hot|tick|mob|idle|quick|all ROUNDS. Run it through scripts/bench-server,
// which asks for the EULA.

import os from 'node:os';
import { createRunFolder } from '../../tests/e2e/harness/run-folder.js';
import { CONTENDERS, MOB_CONTENDERS, QUICK_CONTENDERS } from './contenders.js';
import * as scenes from './scenes.js';
import { withArena } from './setup.js';
import { printHitEachTick, printHotLoop, printIdleTicks, printMobHits } from './tables.js';

const PARTS = { all: ['hot', 'tick', 'mob', 'idle'], quick: ['tick', 'mob'] };

async function measure(arena, only, rounds) {
  const wants = (part) => (PARTS[only] ?? [only]).includes(part);
  const contenders = only === 'quick' ? QUICK_CONTENDERS : CONTENDERS;
  console.log(`${arena.server.name} on ${os.cpus()[0]?.model}, ${rounds} rounds.`);
  await arena.fill(2);
  if (wants('hot') || wants('tick')) {
    await scenes.warmUpHits(arena, contenders);
  }
  if (wants('hot')) {
    printHotLoop(await scenes.measureHotLoop(arena, contenders, rounds));
  }
  if (wants('tick')) {
    const blocks = await scenes.measureHitEachTick(arena, contenders, rounds);
    printHitEachTick(blocks, await scenes.countTasksOfHit(arena, contenders));
  }
  if (wants('mob')) {
    printMobHits(await scenes.measureMobHits(arena, MOB_CONTENDERS, rounds));
  }
  if (wants('idle')) {
    const few = await scenes.countIdleWork(arena, contenders);
    await arena.fill(scenes.IDLE_PLAYERS);
    const many = await scenes.countIdleWork(arena, contenders);
    printIdleTicks(await scenes.measureIdleTicks(arena, contenders, rounds), { few, many });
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
