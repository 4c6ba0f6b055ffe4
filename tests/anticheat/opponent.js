// Another player as a 1.8 client shows them: gliding toward the last place that the server sent.

const UNITS_PER_BLOCK = 32;
const GLIDE_TICKS = 3;
const REACH = 3;
/** The box that takes clicks is 0.1 larger than the player on each side. */
const HIT_BOX = { x: [-0.4, 0.4], y: [-0.1, 1.9], z: [-0.4, 0.4] };
const AXES = ['x', 'y', 'z'];

export class Opponent {
  position = {};
  #sent;
  #glideTicks = 0;

  /** Takes the packet that spawns them. */
  constructor({ entityId, x, y, z }) {
    this.entityId = entityId;
    this.#sent = { x, y, z };
    AXES.forEach((axis) => {
      this.position[axis] = this.#sent[axis] / UNITS_PER_BLOCK;
    });
  }

  moveTo({ x, y, z }) {
    this.#sent = { x, y, z };
    this.#glideTicks = GLIDE_TICKS;
  }

  moveBy({ dX = 0, dY = 0, dZ = 0 }) {
    this.moveTo({ x: this.#sent.x + dX, y: this.#sent.y + dY, z: this.#sent.z + dZ });
  }

  tick() {
    if (this.#glideTicks > 0) {
      for (const axis of AXES) {
        this.position[axis] += (this.#sent[axis] / UNITS_PER_BLOCK - this.position[axis]) / this.#glideTicks;
      }
      this.#glideTicks--;
    }
  }

  /** Whether a click from `eye` lands on them. The angles are in degrees. */
  isUnderCrosshair(eye, yaw, pitch) {
    const [turn, tilt] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
    const look = { x: -Math.sin(turn) * Math.cos(tilt), y: -Math.sin(tilt), z: Math.cos(turn) * Math.cos(tilt) };
    const spans = AXES.map((axis) =>
      HIT_BOX[axis].map((edge) => (this.position[axis] + edge - eye[axis]) / look[axis]));
    const enters = Math.max(0, ...spans.map((span) => Math.min(...span)));
    return enters < Math.min(REACH, ...spans.map((span) => Math.max(...span)));
  }
}
