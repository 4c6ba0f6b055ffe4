// A 1.8 player's movement on an endless flat floor, with the game's floats and sine table. real-client.js also
// has walls and blocks, but is too slow for fifty bots.

import { PACKET_SCALE } from './packets.js';

const float = Math.fround;
const SINES = Float32Array.from({ length: 65536 }, (_, index) => Math.sin((index * Math.PI * 2) / 65536));
const STEPS_PER_RADIAN = float(10430.378);
const sin = (radians) => SINES[float(radians * STEPS_PER_RADIAN) & 65535];
const cos = (radians) => SINES[float(float(radians * STEPS_PER_RADIAN) + 16384) & 65535];

const STOPS_BELOW = 0.005;
const ATTACK_SLOWDOWN = 0.6;
const JUMP_DELAY = 10;
const KEY_STRENGTH = float(0.98);
const AIR_DRAG = float(0.91);
const GROUND_DRAG = float(float(0.6) * AIR_DRAG);
const GRIP = float(float(0.16277136) / float(float(GROUND_DRAG * GROUND_DRAG) * GROUND_DRAG));
const afterGravity = (speed) => (speed - 0.08) * float(0.98);
const groundAcceleration = (sprints) => float(float(float(0.1) * (sprints ? 1 + float(0.3) : 1)) * GRIP);
const airAcceleration = (sprints) => float(float(0.02) + (sprints ? float(0.02) * 0.3 : 0));

export const NO_KEYS = { forward: 0, strafe: 0, sprint: false, jump: false, yaw: 0 };

export class ClientBody {
  position = { x: 0, y: 0, z: 0 };
  /** In blocks a tick, after drag. */
  velocity = { x: 0, y: 0, z: 0 };
  onGround = false;
  /** The server sets these two in separate packets, so they may differ for a while. */
  sprinting = false;
  hasSprintSpeed = false;
  sprintedLastTick = false;
  #floor;
  #jumpDelay = 0;

  constructor(floor) {
    this.#floor = floor;
  }

  /** At rest, on a floor at the height of `position`. */
  static standingAt(position) {
    const body = new ClientBody(position.y);
    body.velocity.y = afterGravity(0);
    return Object.assign(body, { position: { ...position }, onGround: true });
  }

  /** Takes a velocity packet's vector. */
  takeKnockback(packet) {
    const [x, y, z] = packet.map((axis) => axis / PACKET_SCALE);
    this.velocity = { x, y, z };
  }

  /** Slows a sprinting player who clicks on another. */
  attack() {
    if (this.sprinting) {
      this.velocity.x *= ATTACK_SLOWDOWN;
      this.velocity.z *= ATTACK_SLOWDOWN;
      this.setSprinting(false);
    }
  }

  /** `forward` and `strafe` are -1, 0 or 1, `sprint` and `jump` are held keys, and `yaw` is a float in degrees. */
  tick({ forward, strafe, sprint, jump, yaw }) {
    if (this.sprinting ? forward < 1 : forward === 1 && sprint) {
      this.setSprinting(!this.sprinting);
    }
    const { position, velocity } = this;
    for (const axis of ['x', 'y', 'z']) {
      velocity[axis] = Math.abs(velocity[axis]) < STOPS_BELOW ? 0 : velocity[axis];
    }
    this.#jumpDelay = jump ? Math.max(this.#jumpDelay - 1, 0) : 0;
    if (jump && this.onGround && this.#jumpDelay === 0) {
      this.#jump(yaw);
    }
    const drag = this.onGround ? GROUND_DRAG : AIR_DRAG;
    this.#accelerate(forward * KEY_STRENGTH, strafe * KEY_STRENGTH, yaw);

    const drop = this.#floor - position.y;
    this.onGround = velocity.y < drop;
    position.x += velocity.x;
    position.y += Math.max(velocity.y, drop);
    position.z += velocity.z;
    velocity.x *= drag;
    velocity.y = afterGravity(this.onGround ? 0 : velocity.y);
    velocity.z *= drag;
    this.sprintedLastTick = this.sprinting;
  }

  setSprinting(isOn) {
    this.sprinting = isOn;
    this.hasSprintSpeed = isOn;
  }

  #jump(yaw) {
    this.#jumpDelay = JUMP_DELAY;
    this.velocity.y = float(0.42);
    if (this.sprinting) {
      const radians = float(yaw * float(0.017453292));
      this.velocity.x -= float(sin(radians) * float(0.2));
      this.velocity.z += float(cos(radians) * float(0.2));
    }
  }

  #accelerate(forward, strafe, yaw) {
    const rate = this.onGround ? groundAcceleration(this.hasSprintSpeed) : airAcceleration(this.sprintedLastTick);
    const length = float(Math.sqrt(float(float(strafe * strafe) + float(forward * forward))));
    const [ahead, left] = [forward, strafe].map((key) => float(key * float(rate / Math.max(length, 1))));
    const radians = float(float(yaw * float(Math.PI)) / 180);
    this.velocity.x += float(float(left * cos(radians)) - float(ahead * sin(radians)));
    this.velocity.z += float(float(ahead * cos(radians)) + float(left * sin(radians)));
  }
}
