// The movement scene in npm's prismarine-physics. It also collides with blocks, so it does more than the others.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { Physics } = require('prismarine-physics');
const { Vec3 } = require('vec3');
const gameData = require('minecraft-data')('1.8.8');

const BODIES = 32;
const TICKS = 64;
const REPEATS = 21;

const block = (name, shapes) => ({ type: gameData.blocksByName[name].id, metadata: 0, shapes });
const [STONE, AIR] = [block('stone', [[0, 0, 0, 1, 1, 1]]), block('air', [])];
const world = { getBlock: (at) => ({ ...(at.y < 0 ? STONE : AIR), position: at.floored() }) };
const physics = Physics(gameData, world);

/** @type {(index: number) => object} */
const justHit = (index) => ({
  pos: new Vec3(0.5, 0, 0.5),
  vel: new Vec3(0.9 * Math.sin(index), 0.4, 0.9 * Math.cos(index)),
  onGround: true,
  yaw: index,
  pitch: 0,
  jumpTicks: 0,
  jumpBoost: 0,
  speed: 0,
  slowness: 0,
  levitation: 0,
  slowFalling: 0,
  control: {
    forward: index % 4 > 0, back: false, left: index % 3 === 0, right: index % 3 === 1,
    sprint: index % 4 < 3, jump: index % 4 === 1, sneak: false,
  },
});

function nanosecondsForAStep() {
  const start = performance.now();
  for (let index = 0; index < BODIES; index++) {
    const player = justHit(index);
    for (let tick = 0; tick < TICKS; tick++) {
      physics.simulatePlayer(player, world);
    }
    if (!(Math.hypot(player.pos.x, player.pos.z) > 0.1 && player.pos.y >= 0 && player.pos.y < 2)) {
      throw new Error(`prismarine-physics left a player at ${player.pos}`);
    }
  }
  return ((performance.now() - start) * 1e6) / (BODIES * TICKS);
}

export function measurePrismarine() {
  Array.from({ length: 2 * REPEATS }, nanosecondsForAStep);
  const samples = Array.from({ length: REPEATS }, nanosecondsForAStep).sort((a, b) => a - b);
  const [low, median, high] = [1, 2, 3].map((quarter) => samples[Math.floor((quarter * REPEATS) / 4)]);
  return { median_ns: median, spread: (high - low) / median };
}
