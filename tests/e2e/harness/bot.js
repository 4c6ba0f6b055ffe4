// A client that stands where it is told to, whatever pushes it, and reports the pushes.

import minecraft from 'minecraft-protocol';
import { withDeadline } from './deadline.js';
import { dialectFor } from './dialects.js';

const CONNECTION = { host: '127.0.0.1', auth: 'offline', keepAlive: false };
const START_SPRINTING = 3;
const STOP_SPRINTING = 4;
const ATTACK = 1;
const MAIN_HAND = 0;

export class Bot {
  /** The chat lines received so far. */
  lines = [];
  entityId;
  health;
  /** How long a keep-alive waits for its answer. */
  pingMs = 0;
  /** If set, hears of each velocity packet for this bot. */
  onVelocity;
  #dialect;
  #client;
  #pose;
  #moved = false;
  #onGround = true;
  #echo;
  #loss;

  /** `onPush(kind, [x, y, z], entityId)` hears of each "velocity" packet, and each "explosion" that moves this bot. */
  constructor(name, { port, version }, onPush) {
    this.name = name;
    this.#dialect = dialectFor(version);
    this.#client = minecraft.createClient({ ...CONNECTION, ...this.#dialect.options, port, username: name });
    const lose = (reason) => {
      this.#loss ??= new Error(`${name} was disconnected: ${reason}`);
      this.#echo?.reject(this.#loss);
    };
    this.#client.on('error', lose).on('end', lose);
    const kicked = ({ reason }) => lose(JSON.stringify(reason));
    this.#client.on('disconnect', kicked).on('kick_disconnect', kicked);
    this.#client.on('login', ({ entityId }) => {
      this.entityId = entityId;
    });
    this.#client.on('keep_alive', (packet) => {
      setTimeout(() => this.#loss || this.#client.write('keep_alive', packet), this.pingMs);
    });
    this.#client.on('update_health', ({ health }) => {
      this.health = health;
    });
    this.#client.on('position', ({ x, y, z, yaw, pitch, teleportId }) => {
      this.#dialect.acceptTeleport(this.#client, teleportId);
      this.#pose = { x, y, z, yaw, pitch };
      this.moveTo({ y, onGround: true });
    });
    this.#dialect.onLine(this.#client, (line) => this.#hear(line));
    this.#client.on('entity_velocity', ({ entityId, velocityX, velocityY, velocityZ }) => {
      onPush('velocity', [velocityX, velocityY, velocityZ], entityId);
      if (entityId === this.entityId) {
        this.onVelocity?.([velocityX, velocityY, velocityZ]);
      }
    });
    this.#client.on('explosion', (packet) => {
      const motion = this.#dialect.explosionPush(packet);
      if (motion.some((component) => component !== 0)) {
        onPush('explosion', motion.map((component) => component.toFixed(6)), this.entityId);
      }
    });
  }

  get inWorld() {
    return this.#pose !== undefined;
  }

  isAt({ x, z }) {
    return this.#pose.x === x && this.#pose.z === z;
  }

  /** Takes effect with the next movement packet. */
  moveTo({ y, z = this.#pose.z, onGround }) {
    Object.assign(this.#pose, { y, z });
    this.#onGround = onGround;
    this.#moved = true;
  }

  /** The packet that a client sends every tick. A 1.8 server runs a player's physics when it arrives. */
  sendMovement() {
    const name = this.#moved ? 'position_look' : 'flying';
    this.#moved = false;
    return this.#send(name, { ...this.#pose, ...this.#dialect.footing(this.#onGround) });
  }

  attack(victim) {
    return this.#send('use_entity', { target: victim.entityId, mouse: ATTACK, sneaking: false });
  }

  startSprinting() {
    return this.#send('entity_action', { entityId: this.entityId, actionId: START_SPRINTING, jumpBoost: 0 });
  }

  stopSprinting() {
    return this.#send('entity_action', { entityId: this.entityId, actionId: STOP_SPRINTING, jumpBoost: 0 });
  }

  /** A click at nothing, which empties the attack charge. */
  swing() {
    return this.#send('arm_animation', { hand: MAIN_HAND });
  }

  /** Starts to use the held item, as in raising a shield. Not on 1.8. */
  useItem() {
    return this.#send('use_item', { hand: MAIN_HAND, sequence: 0, rotation: { x: this.#pose.yaw, y: 0 } });
  }

  say(message) {
    return this.#send(...this.#dialect.chat(message));
  }

  /** Resolves when all that either side has sent so far has arrived. See probe/SyncEcho.java. */
  async sync() {
    this.requireConnection();
    const echo = new Promise((resolve, reject) => {
      this.#echo = { resolve, reject };
    });
    this.#client.write(...this.#dialect.chat('sync'));
    await withDeadline(echo, `${this.name}'s echo`);
  }

  requireConnection() {
    if (this.#loss) {
      throw this.#loss;
    }
  }

  quit() {
    // Ending a closed client would leave a 30-second timer, which keeps Node running.
    if (!this.#loss) {
      this.#client.end();
    }
  }

  // Waiting for each packet fixes the order in which the next tick handles those of different bots. Folia goes by
  // player instead, and takes the first two bots in the order of joining.
  #send(name, fields) {
    this.#client.write(name, fields);
    return this.sync();
  }

  #hear(line) {
    if (line === 'sync') {
      this.#echo.resolve();
    } else {
      this.lines.push(line);
    }
  }
}
