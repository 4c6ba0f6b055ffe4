// Makes the victim a client that obeys every push, with the physics of npm's prismarine-physics, on the flat floor.

import { createRequire } from 'node:module';
import { PACKET_SCALE } from './packets.js';
import { FLOOR } from './stage.js';

const require = createRequire(new URL('../../../package.json', import.meta.url));
const { Physics } = require('prismarine-physics');
const { Vec3 } = require('vec3');
const gameData = require('minecraft-data')('1.8.8');

/** Below this speed that library stops a player. */
export const THRESHOLD = 0.003;

const block = (name, shapes) => ({ type: gameData.blocksByName[name].id, metadata: 0, shapes });
const [STONE, AIR] = [block('stone', [[0, 0, 0, 1, 1, 1]]), block('air', [])];
const world = { getBlock: (at) => ({ ...(at.y < FLOOR ? STONE : AIR), position: at.floored() }) };
const physics = Physics(gameData, world);
const NO_KEYS = { forward: false, back: false, left: false, right: false, sprint: false, jump: false, sneak: false };
const NO_EFFECTS = { jumpBoost: 0, speed: 0, slowness: 0, levitation: 0, slowFalling: 0 };

export class MovingClient {
  /** The most that the feet have been above the floor. */
  height = 0;
  #stage;
  #start;
  #body;

  /** The victim stands at `x`, `z`. */
  constructor(stage, { x = 8.5, z = 8.5 } = {}) {
    this.#stage = stage;
    this.#start = new Vec3(x, FLOOR, z);
    this.#body = {
      pos: this.#start.clone(), vel: new Vec3(0, -0.0784, 0), onGround: true, yaw: 0, pitch: 0, jumpTicks: 0,
      control: NO_KEYS, ...NO_EFFECTS,
    };
    stage.victim.onVelocity = (packet) => this.#body.vel.set(...packet.map((axis) => axis / PACKET_SCALE));
    stage.victim.onExplosion = (push) => this.#body.vel.translate(...push);
  }

  /** From the start, along the ground. */
  get slide() {
    return this.#body.pos.xzDistanceTo(this.#start);
  }

  async tick(count) {
    for (let done = 0; done < count; done++) {
      physics.simulatePlayer(this.#body, world);
      const { pos: { x, y, z }, onGround } = this.#body;
      this.height = Math.max(this.height, y - FLOOR);
      this.#stage.victim.moveTo({ x, y, z, onGround });
      await this.#stage.tick();
    }
  }

  close() {
    this.#stage.victim.onVelocity = undefined;
    this.#stage.victim.onExplosion = undefined;
  }
}
