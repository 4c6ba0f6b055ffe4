// A client that chases its opponents, clicks at them, and takes its knockback.

import { connect, dialectFor } from '../e2e/harness/dialects.js';
import { PACKET_SCALE } from '../e2e/harness/packets.js';
import { FLOOR } from '../e2e/harness/stage.js';

/** A bot stops here as at a wall, so that the server loads no new chunk. */
const RING_RADIUS = 8;
const REACH = 3.8;

export class Fighter {
  entityId;
  position;
  /** Why the connection ended, once it has. */
  loss;
  isLeaving = false;
  #client;
  #dialect;
  #random;
  #velocity = { x: 0, y: 0, z: 0 };
  #onGround = true;
  #style = { ticksLeft: 0 };

  /** `seat` has the bot's `name`, and the `x` and `z` of its ring's middle. */
  constructor(seat, server, random, onPush) {
    this.seat = seat;
    this.#random = random;
    this.#dialect = dialectFor(server.version);
    this.#client = connect(seat.name, server);
    for (const event of ['disconnect', 'kick_disconnect', 'error', 'end']) {
      this.#client.on(event, (reason) => {
        this.loss ??= `${event} ${reason?.message ?? JSON.stringify(reason)}`;
      });
    }
    this.#client.on('login', ({ entityId }) => {
      this.entityId = entityId;
    });
    this.#client.on('position', ({ x, y, z, yaw, teleportId }) => {
      this.#dialect.acceptTeleport(this.#client, teleportId);
      this.position = { x, y, z };
      this.#sendPose(yaw);
    });
    this.#client.on('entity_velocity', (packet) => {
      if (packet.entityId === this.entityId) {
        const vector = this.#dialect.velocity(packet);
        const [x, y, z] = vector.map((axis) => axis / PACKET_SCALE);
        this.#velocity = { x, y, z };
        onPush(this.entityId, vector);
      }
    });
    this.#dialect.onLine(this.#client, (line) => line === 'farewell' && this.hangUp());
  }

  /** Fights on until the witness answers. Every hit before that answer must have brought its packet. */
  leave() {
    this.isLeaving = true;
    this.#client.write(...this.#dialect.chat('/farewell'));
  }

  hangUp() {
    if (!this.loss) {
      this.#client.end();
    }
  }

  /** One tick, in a game client's order: the click, then the move. */
  tick(opponents) {
    if (this.#style.ticksLeft-- === 0) {
      this.#changeStyle();
    }
    // Folia lets nobody choose where a player joins, so there a bot first walks to its ring.
    const isInRing = ['x', 'z'].every((axis) => this.#offset(axis) <= RING_RADIUS);
    const target = isInRing ? opponents[this.#style.target % opponents.length] : undefined;
    const { x, z } = target?.position ?? this.seat;
    const distance = Math.hypot(x - this.position.x, z - this.position.z);
    const bearing = Math.atan2(this.position.x - x, z - this.position.z);
    if (target && distance < REACH && this.#random.chance(this.#style.clickRate)) {
      this.#client.write(...this.#dialect.attack(target.entityId));
      this.#client.write(...this.#dialect.swing());
    }
    this.#move(bearing + (distance > this.#style.range ? this.#style.strafe : Math.PI + this.#style.strafe));
    this.#sendPose(((bearing + this.#random.between(-0.5, 0.5)) * 180) / Math.PI);
  }

  #offset(axis) {
    return Math.abs(this.position[axis] - this.seat[axis]);
  }

  #changeStyle() {
    const random = this.#random;
    const sprints = random.chance(0.6);
    this.#style = {
      sprints,
      ticksLeft: Math.floor(random.between(8, 40)),
      target: random.pick([0, 1]),
      range: random.between(1, 3.4),
      strafe: random.between(-1, 1),
      // Only slow clicks are charged on a modern server.
      clickRate: random.pick([0.1, 0.3, 0.5]),
    };
    this.#client.write(...this.#dialect.sprint(this.entityId, sprints));
  }

  /** Near enough to the game's physics for the server to accept it. */
  #move(heading) {
    const velocity = this.#velocity;
    const push = (this.#onGround ? 0.1 : 0.02) * (this.#style.sprints ? 1.3 : 1);
    const drag = this.#onGround ? 0.546 : 0.91;
    if (this.#onGround && velocity.y <= 0 && this.#random.chance(0.02)) {
      velocity.y = 0.42;
    }
    for (const [axis, share] of [['x', -Math.sin(heading)], ['z', Math.cos(heading)]]) {
      velocity[axis] += push * share;
      const offset = this.position[axis] + velocity[axis] - this.seat[axis];
      const wall = Math.max(RING_RADIUS, this.#offset(axis));
      this.position[axis] = this.seat[axis] + Math.max(-wall, Math.min(offset, wall));
      velocity[axis] *= drag;
    }
    this.position.y = Math.max(this.position.y + velocity.y, FLOOR);
    this.#onGround = this.position.y === FLOOR;
    velocity.y = this.#onGround ? 0 : (velocity.y - 0.08) * 0.98;
  }

  #sendPose(yaw) {
    this.#client.write('position_look', { ...this.position, yaw, pitch: 0, ...this.#dialect.footing(this.#onGround) });
  }
}
