// What is measured. The contenders take turns in short blocks, so that a slow spell of the machine hits all alike.

import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../tests/soak/random.js';
import { CONTENDERS } from './contenders.js';
import { mean, median } from './statistics.js';

export const IDLE_PLAYERS = 50;
const LOOP_HITS = 1000;
/** Each contender has this many turns of this many loops: enough hits for the JIT's last tier. */
const WARM_UP_TURNS = 16;
const WARM_UP_LOOPS = 4;
/** While its queue is long, the JIT does not count hits towards that tier. So it gets time after each turn. */
const COMPILE_MS = 1000;
const WARM_UP_ROUNDS = 2;
/** After a switch, these warm whatever the plugin has made anew. */
const SETTLING_HITS = 300;
const SETTLING_TICKS = 1;
const FIGHT_TICKS = 6;
const IDLE_TICKS = 5;
/** The idle target is fine and its blocks are quick, so it gets more of them. */
const IDLE_BLOCKS_PER_ROUND = 4;
/** The server waits this long before each single hit, so that its caches are as cold as in a real fight. */
const TICK_MS = 50;
/** The newest velocity packet is no finer than this, in 1/8000 block per tick. */
const PACKET_PRECISION = 2;

async function repeat(times, action) {
  for (let done = 0; done < times; done++) {
    await action();
  }
}

function matches(push, { packet }) {
  return packet?.every((axis, index) => Math.abs(push[index] - axis) <= PACKET_PRECISION);
}

/** Throws unless each hit gave the victim one packet, with this contender's knockback and no other's. */
async function requireKnockback(arena, contender, hits) {
  const pushes = await arena.takePushes();
  const isRight = (push) => (contender.packet ? matches(push, contender) : !CONTENDERS.some((it) => matches(push, it)));
  const wrong = pushes.find((push) => !isRight(push));
  if (pushes.length !== hits) {
    throw new Error(`${contender.name}: ${hits} hits gave ${pushes.length} velocity packets`);
  }
  if (wrong) {
    const expected = contender.packet ? `(${contender.packet})` : "the server's own knockback";
    throw new Error(`${contender.name}: a hit gave (${wrong}), and not ${expected}`);
  }
}

async function switchTo(arena, contender) {
  await arena.use(contender);
  await arena.fight(0);
}

async function fightBlock(arena, contender, { settlingHits, ticks, hitsPerTick, waitMs }) {
  await switchTo(arena, contender);
  await arena.fight(settlingHits);
  // This tick takes the loop's aftermath.
  await arena.fight(0);
  await arena.takeSamples();
  await repeat(ticks, () => arena.fight(hitsPerTick, waitMs));
  const { attack, overhead, network, tick, landed } = await arena.takeSamples();
  const hits = ticks * hitsPerTick;
  await requireKnockback(arena, contender, settlingHits + hits);
  if (landed !== hits) {
    throw new Error(`${contender.name}: only ${landed} of ${hits} hits landed while the stopwatch ran`);
  }
  return {
    ns: median(attack.ns) - median(overhead.ns),
    bytes: mean(attack.bytes) - mean(overhead.bytes) + mean(network.bytes),
    networkNs: median(network.ns),
    tickNs: median(tick.ns),
    tickBytes: median(tick.bytes),
  };
}

async function mobBlock(arena, contender, { ticks, hitsPerTick, waitMs }) {
  await switchTo(arena, contender);
  await arena.fightMobs(SETTLING_HITS);
  await arena.takeMobSamples();
  await repeat(ticks, () => arena.fightMobs(hitsPerTick, waitMs));
  const { attack, overhead, landed, push } = await arena.takeMobSamples();
  if (landed !== ticks * hitsPerTick) {
    throw new Error(`${contender.name}: only ${landed} of ${ticks * hitsPerTick} hits on a mob landed`);
  }
  return { ns: median(attack.ns) - median(overhead.ns), bytes: mean(attack.bytes) - mean(overhead.bytes), push };
}

async function idleBlock(arena, contender) {
  await arena.use(contender);
  await repeat(SETTLING_TICKS, () => arena.walk());
  await arena.takeSamples();
  await repeat(IDLE_TICKS, () => arena.walk());
  const { tick } = await arena.takeSamples();
  return { ns: median(tick.ns), bytes: median(tick.bytes) };
}

/** Maps each contender to its block of each round. The order is shuffled, so nobody always follows the same. */
async function takeTurns(contenders, rounds, playBlock, blocksPerRound = 1) {
  const random = new Random(1);
  const blocks = new Map(contenders.map((contender) => [contender, []]));
  await repeat((WARM_UP_ROUNDS + rounds) * blocksPerRound, async () => {
    const waiting = new Set(contenders);
    while (waiting.size > 0) {
      const contender = random.pick([...waiting]);
      waiting.delete(contender);
      blocks.get(contender).push(await playBlock(contender));
    }
  });
  blocks.forEach((own) => own.splice(0, WARM_UP_ROUNDS * blocksPerRound));
  return blocks;
}

/** Returns a figure for each contender. */
async function ofEach(contenders, measure) {
  const figures = [];
  for (const contender of contenders) {
    figures.push(await measure(contender));
  }
  return figures;
}

function warmUp(contenders, playBlock) {
  return repeat(WARM_UP_TURNS, async () => {
    await ofEach(contenders, playBlock);
    await sleep(COMPILE_MS);
  });
}

export async function warmUpHits(arena, contenders) {
  const loops = { settlingHits: 1, ticks: WARM_UP_LOOPS, hitsPerTick: LOOP_HITS };
  await warmUp(contenders, (contender) => fightBlock(arena, contender, loops));
}

export function measureHotLoop(arena, contenders, rounds) {
  const block = { settlingHits: SETTLING_HITS, ticks: 1, hitsPerTick: LOOP_HITS };
  return takeTurns(contenders, rounds, (contender) => fightBlock(arena, contender, block));
}

export function measureHitEachTick(arena, contenders, rounds) {
  const block = { settlingHits: SETTLING_HITS, ticks: FIGHT_TICKS, hitsPerTick: 1, waitMs: TICK_MS };
  return takeTurns(contenders, rounds, (contender) => fightBlock(arena, contender, block));
}

export function measureMobHits(arena, contenders, rounds) {
  const loops = { ticks: WARM_UP_LOOPS, hitsPerTick: LOOP_HITS };
  const block = { ticks: FIGHT_TICKS, hitsPerTick: 1, waitMs: TICK_MS };
  return arena.withMobs(async () => {
    await warmUp(contenders, (contender) => mobBlock(arena, contender, loops));
    const blocks = await takeTurns(contenders, rounds, (contender) => mobBlock(arena, contender, block));
    const pushes = new Set([...blocks.values()].flat().map(({ push }) => push.map((axis) => axis.toFixed(4)).join()));
    if (pushes.size > 1) {
      throw new Error(`the cow's pushes differ, so not all are the server's own: ${[...pushes].join('; ')}`);
    }
    return blocks;
  });
}

export function measureIdleTicks(arena, contenders, rounds) {
  return takeTurns(contenders, rounds, (contender) => idleBlock(arena, contender), IDLE_BLOCKS_PER_ROUND);
}

/** Returns how many tasks each contender's hit adds. */
export function countTasksOfHit(arena, contenders) {
  return ofEach(contenders, async (contender) => {
    await switchTo(arena, contender);
    // A plugin's first hit may do more than its later ones.
    await arena.fight(1);
    await arena.fight(0);
    const before = await arena.countTasks();
    const after = await arena.countTasksAfterHit();
    await arena.fight(0);
    await requireKnockback(arena, contender, 2);
    return after - before;
  });
}

/** Returns each contender's tasks and move listeners while nobody fights. */
export function countIdleWork(arena, contenders) {
  return ofEach(contenders, async (contender) => {
    await arena.use(contender);
    await repeat(IDLE_TICKS, () => arena.walk());
    return { tasks: await arena.countTasks(), moveListeners: await arena.countMoveListeners() };
  });
}
