// How a client's player moves over a flat floor. real-client.js has the whole of the game's physics, which is too slow
// for fifty bots.

import { PACKET_SCALE } from './packets.js';

const GROUND_DRAG = 0.546;
const AIR_DRAG = 0.91;
const JUMP_SPEED = 0.42;
const afterGravity = (speed) => (speed - 0.08) * Math.fround(0.98);

export class ClientBody {
  onGround = true;
  #velocity = { x: 0, y: afterGravity(0), z: 0 };
  #floor;

  /** It stands at `position`, on a floor that has no end. */
  constructor(position) {
    this.position = { ...position };
    this.#floor = position.y;
  }

  /** Takes a velocity packet's vector. */
  takeKnockback(packet) {
    const [x, y, z] = packet.map((axis) => axis / PACKET_SCALE);
    this.#velocity = { x, y, z };
  }

  /** Does nothing in the air, or with a lift still to come. */
  jump() {
    if (this.onGround && this.#velocity.y <= 0) {
      this.#velocity.y = JUMP_SPEED;
    }
  }

  /** Holds the forward key for the next step. `heading` is a yaw in radians. */
  walk(heading, isSprinting) {
    const push = (this.onGround ? 0.1 : 0.02) * (isSprinting ? 1.3 : 1);
    this.#velocity.x -= push * Math.sin(heading);
    this.#velocity.z += push * Math.cos(heading);
  }

  /** One tick. */
  step() {
    const { position } = this;
    const velocity = this.#velocity;
    for (const axis of ['x', 'z']) {
      position[axis] += velocity[axis];
      velocity[axis] *= this.onGround ? GROUND_DRAG : AIR_DRAG;
    }
    this.onGround = position.y + velocity.y < this.#floor;
    position.y = this.onGround ? this.#floor : position.y + velocity.y;
    velocity.y = afterGravity(this.onGround ? 0 : velocity.y);
  }
}
