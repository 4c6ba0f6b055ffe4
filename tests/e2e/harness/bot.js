// A 1.8 client that stands where it is told to, whatever pushes it, and reports the pushes.

import minecraft from 'minecraft-protocol';
import { withDeadline } from './deadline.js';

const CONNECTION = { host: '127.0.0.1', version: '1.8.8', auth: 'offline' };
const START_SPRINTING = 3;
const STOP_SPRINTING = 4;
const ATTACK = 1;

function plainText(component) {
  if (typeof component === 'string') {
    return component;
  }
  return (component.text ?? component.translate ?? '') + (component.extra ?? []).map(plainText).join('');
}

export class Bot {
  /** The chat lines received so far. */
  lines = [];
  entityId;
  health;
  #client;
  #pose;
  #moved = false;
  #onGround = true;
  #echo;
  #loss;

  /** `onPush(kind, [x, y, z])` hears of each "velocity" and "explosion" packet that moves this bot. */
  constructor(name, port, onPush) {
    this.name = name;
    this.#client = minecraft.createClient({ ...CONNECTION, port, username: name });
    const lose = (reason) => {
      this.#loss ??= new Error(`${name} was disconnected: ${reason}`);
      this.#echo?.reject(this.#loss);
    };
    this.#client.on('error', lose).on('end', lose);
    this.#client.on('disconnect', ({ reason }) => lose(reason)).on('kick_disconnect', ({ reason }) => lose(reason));
    this.#client.on('login', ({ entityId }) => {
      this.entityId = entityId;
    });
    this.#client.on('update_health', ({ health }) => {
      this.health = health;
    });
    this.#client.on('position', ({ x, y, z, yaw, pitch }) => {
      this.#pose = { x, y, z, yaw, pitch };
      this.moveTo({ y, onGround: true });
    });
    this.#client.on('chat', ({ message }) => this.#hear(plainText(JSON.parse(message))));
    this.#client.on('entity_velocity', ({ entityId, velocityX, velocityY, velocityZ }) => {
      if (entityId === this.entityId) {
        onPush('velocity', [velocityX, velocityY, velocityZ]);
      }
    });
    this.#client.on('explosion', ({ playerMotionX, playerMotionY, playerMotionZ }) => {
      const motion = [playerMotionX, playerMotionY, playerMotionZ];
      if (motion.some((component) => component !== 0)) {
        onPush('explosion', motion.map((component) => component.toFixed(6)));
      }
    });
  }

  get inWorld() {
    return this.#pose !== undefined;
  }

  /** Takes effect with the next movement packet. */
  moveTo({ y, onGround }) {
    this.#pose.y = y;
    this.#onGround = onGround;
    this.#moved = true;
  }

  /** The packet that a client sends every tick. The server runs a player's physics when it arrives. */
  sendMovement() {
    const name = this.#moved ? 'position_look' : 'flying';
    this.#moved = false;
    return this.#send(name, { ...this.#pose, onGround: this.#onGround });
  }

  attack(victim) {
    return this.#send('use_entity', { target: victim.entityId, mouse: ATTACK });
  }

  startSprinting() {
    return this.#send('entity_action', { entityId: this.entityId, actionId: START_SPRINTING, jumpBoost: 0 });
  }

  stopSprinting() {
    return this.#send('entity_action', { entityId: this.entityId, actionId: STOP_SPRINTING, jumpBoost: 0 });
  }

  say(message) {
    return this.#send('chat', { message });
  }

  /** Resolves when all that either side has sent so far has arrived. See probe/SyncEcho.java. */
  async sync() {
    this.requireConnection();
    const echo = new Promise((resolve, reject) => {
      this.#echo = { resolve, reject };
    });
    this.#client.write('chat', { message: 'sync' });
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

  // Waiting for each packet fixes the order in which the next tick handles those of different bots.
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
