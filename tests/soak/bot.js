// A client that chases its opponents, attacks them, and takes its knockback.

import { ClientBody, NO_KEYS } from '../e2e/harness/client-body.js';
import { connect, dialectFor } from '../e2e/harness/dialects.js';

const REACH = 3.8;
const SHOT_SPEED = 1.5;
/** From a shooter's eyes to the middle of a player who stands level with them. */
const AIM_DROP = 0.6;
const TICKS_BETWEEN = { shots: 25, tnt: 50, zombie: 100 };

const rounded = (vector) => JSON.stringify(vector, (key, value) => (key ? Number(value.toFixed(3)) : value));

export class Bot {
  entityId;
  /** Why the connection ended, once it has. */
  disconnectReason;
  isLeaving = false;
  #client;
  #dialect;
  #random;
  #body;
  #ticks = 0;
  #zombieId;
  #style = { ticksLeft: 0 };

  /** `seat` is one of bots.js. `check` is told of the login and of each velocity packet. */
  constructor(seat, server, random, check) {
    this.seat = seat;
    this.#random = random;
    this.#dialect = dialectFor(server.version);
    this.#client = connect(seat.name, server);
    for (const event of ['disconnect', 'kick_disconnect', 'error', 'end']) {
      this.#client.on(event, (reason) => {
        this.disconnectReason ??= `${event} ${reason?.message ?? JSON.stringify(reason)}`;
      });
    }
    this.#client.on('login', ({ entityId }) => {
      this.entityId = entityId;
      check.open(entityId, seat.kind);
    });
    this.#client.on('position', (packet) => this.#onTeleport(packet));
    this.#client.on('entity_velocity', (packet) => {
      if (packet.entityId === this.entityId) {
        const vector = this.#dialect.velocity(packet);
        this.#body?.takeKnockback(vector);
        check.receive(this.entityId, vector);
      }
    });
    this.#dialect.onLine(this.#client, (line) => this.#onLine(line));
  }

  /** Undefined until the bot is in its ring. */
  get position() {
    return this.#body?.position;
  }

  /** Fights on until the observer answers. Every click before that answer must have brought its packet. */
  leave() {
    this.isLeaving = true;
    this.#askFor('farewell');
  }

  hangUp() {
    if (!this.disconnectReason) {
      this.#client.end();
    }
  }

  /** One tick, in a game client's order: the click, then the move. */
  tick(opponents) {
    if (this.#style.ticksLeft-- === 0) {
      this.#changeStyle();
    }
    const target = opponents[this.#style.target % opponents.length];
    const { x, z } = target?.position ?? this.seat.middle;
    const distance = Math.hypot(x - this.position.x, z - this.position.z);
    const bearing = Math.atan2(this.position.x - x, z - this.position.z);
    if (target && distance < REACH && this.#random.chance(this.#style.clickRate)) {
      this.#click(this.#zombieId && this.#random.chance(0.1) ? this.#zombieId : target.entityId);
    }
    if (target && ++this.#ticks % TICKS_BETWEEN[this.seat.kind] === 0) {
      this.#useProp(target);
    }
    this.#move(bearing + (distance > this.#style.range ? this.#style.strafe : Math.PI + this.#style.strafe));
    this.#sendPose(this.position, ((bearing + this.#random.between(-0.5, 0.5)) * 180) / Math.PI);
    this.#dialect.endTick(this.#client);
  }

  /** A bot logs in at the spawn or where it left, and the observer then sends it to its seat. */
  #onTeleport({ x, y, z, yaw, teleportId }) {
    const { place } = this.seat;
    this.#dialect.acceptTeleport(this.#client, teleportId);
    if (this.#body) {
      this.#body.position = { x, y, z };
    } else if (x === place.x && z === place.z) {
      this.#body = ClientBody.standingAt(place);
    }
    this.#sendPose({ x, y, z }, yaw);
  }

  #onLine(line) {
    const [word, entityId] = line.split(' ');
    if (word === 'farewell') {
      this.hangUp();
    } else if (word === 'zombie') {
      this.#zombieId = Number(entityId);
    }
  }

  #askFor(words) {
    this.#client.write(...this.#dialect.chat(`/soak ${words}`));
  }

  #click(entityId) {
    this.#client.write(...this.#dialect.attack(entityId));
    this.#client.write(...this.#dialect.swing());
  }

  #useProp(target) {
    const { kind, middle, isFirst } = this.seat;
    if (kind === 'shots') {
      const aim = ['x', 'y', 'z'].map((axis) => target.position[axis] - this.position[axis]);
      aim[1] -= AIM_DROP;
      const [x, y, z] = aim.map((axis) => (axis * SHOT_SPEED) / Math.hypot(...aim));
      this.#askFor(`shoot ${this.#random.pick(['arrow', 'arrow', 'snowball', 'egg'])} ${rounded({ x, y, z })}`);
    } else if (kind === 'zombie') {
      this.#askFor('zombie');
    } else if (isFirst) {
      const [x, z] = [middle.x, middle.z].map((axis) => axis + this.#random.between(-0.5, 0.5));
      this.#askFor(`tnt ${rounded({ x, y: middle.y, z })}`);
    }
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
      // Only slow clicks are charged on a modern server. A shot or a zombie lands only outside the no-damage window.
      clickRate: random.pick(['melee', 'tnt'].includes(this.seat.kind) ? [0.1, 0.3, 0.5] : [0.02, 0.1]),
    };
    this.#client.write(...this.#dialect.sprint(this.entityId, sprints));
  }

  /** The bot stops at the ring's edge as at a wall, so that the server loads no new chunk. */
  #move(heading) {
    const { middle, radius } = this.seat;
    this.#body.setSprinting(this.#style.sprints);
    this.#body.tick({ ...NO_KEYS, forward: 1, jump: this.#random.chance(0.02), yaw: (heading * 180) / Math.PI });
    for (const axis of ['x', 'y', 'z']) {
      this.position[axis] = Math.max(middle[axis] - radius, Math.min(this.position[axis], middle[axis] + radius));
    }
  }

  #sendPose(position, yaw) {
    const pose = { ...position, yaw, pitch: 0 };
    this.#client.write('position_look', this.#dialect.movement(pose, this.#body?.onGround ?? true));
  }
}
