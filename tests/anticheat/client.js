// A 1.8 client: the packets of each tick in the game's order, over a line that holds them for whole ticks each way.

import { ClientBody } from '../e2e/harness/client-body.js';
import { withDeadline } from '../e2e/harness/deadline.js';
import { connect, dialectFor } from '../e2e/harness/dialects.js';
import { FLOOR } from '../e2e/harness/stage.js';
import { Opponent } from './opponent.js';

const EYE_HEIGHT = Math.fround(1.62);
/** A smaller move than this is reported only after so many ticks. */
const REPORTS_ABOVE = 0.03;
const REPORT_TICKS = 20;
const SPRINTING_BIT = 8;
const SPRINT_MODIFIER = '662a6b8d-da3e-4c1c-8813-96ea6097278d';
/** In the order of the bits that make them relative. */
const TELEPORT_FIELDS = ['x', 'y', 'z', 'yaw', 'pitch'];

const chunkKey = (x, z) => `${x},${z}`;

export class Client {
  body = new ClientBody(FLOOR);
  look = { yaw: 0, pitch: 0 };
  isPlaced = false;
  /** Each packet that it has handled or sent, and each note, as `{tick, text, packet}`. */
  trace = [];
  /** The ticks in which the server hears of a flight from a push that came straight after a hidden move. */
  hiddenMoveFlights = new Set();
  #connection;
  #dialect;
  #delayTicks;
  #ignoresKnockback;
  #entityId;
  #loss;
  #echo;
  #now = 0;
  #wasPushedAfterHiddenMove = false;
  #incoming = [];
  #outgoing = [];
  #chunks = new Set();
  #others = new Map();
  #reported = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, sprinting: false, ticksAgo: 0 };

  constructor(name, server, { delayTicks, ignoresKnockback }) {
    this.name = name;
    this.#delayTicks = delayTicks;
    this.#ignoresKnockback = ignoresKnockback;
    this.#dialect = dialectFor(server.version);
    this.#connection = connect(name, server, { keepAlive: false });
    const lose = (reason) => {
      this.#loss ??= new Error(`${name} was disconnected: ${reason}`);
      this.#echo?.();
    };
    this.#connection.on('error', lose).on('end', lose).on('kick_disconnect', ({ reason }) => lose(reason));
    this.#connection.on('packet', (packet, { name: kind }) =>
      this.#incoming.push({ due: this.#now + delayTicks, kind, packet }));
    this.#dialect.onLine(this.#connection, (line) => line === 'sync' && this.#echo());
  }

  /** The other player, while only one is in sight. */
  get opponent() {
    return this.#others.size === 1 ? this.#others.values().next().value : undefined;
  }

  get eye() {
    return { ...this.body.position, y: this.body.position.y + EYE_HEIGHT };
  }

  /** Whether a late echo from the server has it sprinting, though it has said that it stopped. */
  get sprintsUnreported() {
    return this.body.sprinting && !this.#reported.sprinting;
  }

  /** Whether its last move, in the air, was too small to report. */
  get hasHiddenMove() {
    return !this.body.onGround && this.#reported.ticksAgo > 0;
  }

  note(text, packet) {
    this.trace.push({ tick: this.#now, text, packet });
  }

  /** `chooseInput(client)` returns the body's keys, with the new `yaw` and `pitch`, and whether to `click`. */
  tick(chooseInput) {
    if (this.#loss) {
      throw this.#loss;
    }
    while (this.#incoming[0]?.due <= this.#now) {
      const { kind, packet } = this.#incoming.shift();
      if (kind in this.#handlers) {
        this.note(`got ${kind}`, kind.startsWith('map_chunk') ? undefined : packet);
        this.#handlers[kind](packet);
      }
    }
    const { x, y, z } = this.body.position;
    // Without a floor under it, it waits as a frozen game does. A server may spawn it in the ground.
    if (y >= FLOOR && this.#chunks.has(chunkKey(Math.floor(x / 16), Math.floor(z / 16)))) {
      this.#play(chooseInput(this));
    }
    while (this.#outgoing[0]?.due <= this.#now) {
      const { kind, packet } = this.#outgoing.shift();
      this.#connection.write(kind, packet);
    }
    this.#now++;
  }

  /** Resolves when all that either side has sent so far has arrived. See e2e/probe/SyncEcho.java. */
  async sync() {
    if (this.isPlaced && !this.#loss) {
      const echo = new Promise((resolve) => {
        this.#echo = resolve;
      });
      this.#connection.write(...this.#dialect.chat('sync'));
      await withDeadline(echo, `${this.name}'s echo`);
    }
  }

  quit() {
    if (!this.#loss) {
      this.#connection.end();
    }
  }

  #handlers = {
    login: ({ entityId }) => {
      this.#entityId = entityId;
    },
    keep_alive: (packet) => this.#send('keep_alive', packet),
    transaction: (packet) => packet.accepted || this.#send('transaction', { ...packet, accepted: true }),
    position: (packet) => this.#teleport(packet),
    map_chunk: ({ x, z, groundUp, bitMap }) =>
      (groundUp && bitMap === 0 ? this.#chunks.delete(chunkKey(x, z)) : this.#chunks.add(chunkKey(x, z))),
    map_chunk_bulk: ({ meta }) => meta.forEach(({ x, z }) => this.#chunks.add(chunkKey(x, z))),
    entity_velocity: (packet) => packet.entityId === this.#entityId && this.#takeKnockback(packet),
    entity_metadata: ({ entityId, metadata }) => {
      const flags = metadata.find(({ key }) => key === 0);
      if (entityId === this.#entityId && flags) {
        this.body.sprinting = (flags.value & SPRINTING_BIT) !== 0;
      }
    },
    update_attributes: ({ entityId, properties }) => {
      const speed = properties.find(({ key }) => key === 'generic.movementSpeed');
      if (entityId === this.#entityId && speed) {
        this.body.hasSprintSpeed = speed.modifiers.some(({ uuid }) => uuid === SPRINT_MODIFIER);
      }
    },
    named_entity_spawn: (packet) => this.#others.set(packet.entityId, new Opponent(packet)),
    entity_teleport: (packet) => this.#others.get(packet.entityId)?.moveTo(packet),
    rel_entity_move: (packet) => this.#others.get(packet.entityId)?.moveBy(packet),
    entity_move_look: (packet) => this.#others.get(packet.entityId)?.moveBy(packet),
    entity_look: (packet) => this.#others.get(packet.entityId)?.moveBy(packet),
    entity_destroy: ({ entityIds }) => entityIds.forEach((entityId) => this.#others.delete(entityId)),
  };

  #send(kind, packet) {
    this.note(`sent ${kind}`, packet);
    this.#outgoing.push({ due: this.#now + this.#delayTicks, kind, packet });
  }

  #takeKnockback(packet) {
    this.#wasPushedAfterHiddenMove = this.hasHiddenMove;
    if (!this.#ignoresKnockback) {
      this.body.takeKnockback(this.#dialect.velocity(packet));
    }
  }

  #teleport(packet) {
    const { position, velocity } = this.body;
    TELEPORT_FIELDS.forEach((field, bit) => {
      const isRelative = (packet.flags & (1 << bit)) !== 0;
      if (field in position) {
        position[field] = packet[field] + (isRelative ? position[field] : 0);
        velocity[field] = isRelative ? velocity[field] : 0;
      } else {
        this.look[field] = Math.fround(packet[field] + (isRelative ? this.look[field] : 0)) % 360;
      }
    });
    this.isPlaced = true;
    this.#send('position_look', { ...position, ...this.look, onGround: false });
  }

  #play(input) {
    if (input.click) {
      this.#send(...this.#dialect.swing());
      // The game aims a click with the last tick's yaw.
      if (this.opponent?.isUnderCrosshair(this.eye, this.look.yaw, input.pitch)) {
        this.#send(...this.#dialect.attack(this.opponent.entityId));
        this.body.attack();
      }
    }
    this.look = { yaw: input.yaw, pitch: input.pitch };
    this.body.tick(input);
    this.#others.forEach((other) => other.tick());
    this.#reportMove();
    if (this.#wasPushedAfterHiddenMove) {
      this.hiddenMoveFlights.add(this.#now + this.#delayTicks);
      this.#wasPushedAfterHiddenMove = !this.body.onGround;
    }
  }

  #reportMove() {
    const { position, sprinting, onGround } = this.body;
    const last = this.#reported;
    if (sprinting !== last.sprinting) {
      this.#send(...this.#dialect.sprint(this.#entityId, sprinting));
    }
    const distance = Math.hypot(position.x - last.x, position.y - last.y, position.z - last.z);
    const moved = distance > REPORTS_ABOVE || last.ticksAgo >= REPORT_TICKS;
    const turned = this.look.yaw !== last.yaw || this.look.pitch !== last.pitch;
    const kind = [moved && 'position', turned && 'look'].filter(Boolean).join('_') || 'flying';
    this.#send(kind, { ...position, ...this.look, onGround });
    Object.assign(last, this.look, moved && position, { sprinting, ticksAgo: moved ? 0 : last.ticksAgo + 1 });
  }
}
