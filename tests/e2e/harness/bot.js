// A client that stands where it is told to, whatever pushes it, and reports the pushes.

import { withDeadline } from './deadline.js';
import { connect, dialectFor } from './dialects.js';

export class Bot {
  /** The chat lines received so far. */
  lines = [];
  entityId;
  health;
  /** How long a keep-alive waits for its answer. */
  pingMs = 0;
  /** If set, hears of each velocity packet for this bot. */
  onVelocity;
  /** If set, hears of what each explosion packet adds, in blocks per tick. */
  onExplosion;
  #dialect;
  #client;
  #pose;
  #moved = false;
  #onGround = true;
  #echo;
  #loss;

  /** `onPush(kind, [x, y, z], entityId)` hears of each "velocity" packet, and each "explosion" that moves this bot. */
  constructor(name, server, onPush) {
    this.name = name;
    this.#dialect = dialectFor(server.version);
    this.#client = connect(name, server, { keepAlive: false });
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
      const answer = () => this.#loss || this.#client.write('keep_alive', packet);
      // While it logs in, even the shortest wait may put the answer into the next phase, and get the bot kicked.
      if (this.inWorld) {
        setTimeout(answer, this.pingMs);
      } else {
        answer();
      }
    });
    this.#client.on('update_health', ({ health }) => {
      this.health = health;
    });
    this.#client.on('position', ({ x, y, z, yaw, pitch, teleportId }) => {
      this.#dialect.acceptTeleport(this.#client, teleportId);
      this.#pose = { x, y: this.#dialect.feet(y), z, yaw, pitch };
      this.moveTo({ onGround: true });
    });
    this.#dialect.onLine(this.#client, (line) => this.#hear(line));
    this.#client.on('entity_velocity', (packet) => {
      const vector = this.#dialect.velocity(packet);
      onPush('velocity', vector, packet.entityId);
      if (packet.entityId === this.entityId) {
        this.onVelocity?.(vector.map(Number));
      }
    });
    this.#client.on('explosion', (packet) => {
      const motion = this.#dialect.explosionPush(packet);
      if (motion.some((component) => component !== 0)) {
        onPush('explosion', motion.map((component) => component.toFixed(6)), this.entityId);
        this.onExplosion?.(motion);
      }
    });
  }

  get inWorld() {
    return this.#pose !== undefined;
  }

  /** Takes a listener for each packet's name, and returns what removes them. */
  listen(listeners) {
    Object.entries(listeners).forEach(([name, listener]) => this.#client.on(name, listener));
    return () => Object.entries(listeners).forEach(([name, listener]) => this.#client.off(name, listener));
  }

  isAt({ x, z }) {
    return this.#pose.x === x && this.#pose.z === z;
  }

  /** Takes effect with the next movement packet. */
  moveTo({ x = this.#pose.x, y = this.#pose.y, z = this.#pose.z, onGround = this.#onGround }) {
    Object.assign(this.#pose, { x, y, z });
    this.#onGround = onGround;
    this.#moved = true;
  }

  moveBy({ x = 0, z = 0 }) {
    this.moveTo({ x: this.#pose.x + x, z: this.#pose.z + z });
  }

  /** The packet that a client sends every tick. A 1.8 server runs a player's physics when it arrives. */
  sendMovement() {
    const name = this.#moved ? 'position_look' : 'flying';
    this.#moved = false;
    this.#client.write(name, this.#dialect.movement(this.#pose, this.#onGround));
    this.#dialect.endTick(this.#client);
    return this.sync();
  }

  /** Sent at once, as by a client whose last tick's packets come late. */
  turnTo(yaw) {
    this.#pose.yaw = yaw;
    this.moveTo({});
    return this.sendMovement();
  }

  attack(victim) {
    return this.#send(...this.#dialect.attack(victim.entityId));
  }

  /** A spear's jab, at whatever is straight ahead. */
  stab() {
    return this.#send(...this.#dialect.stab());
  }

  startSprinting() {
    return this.#send(...this.#dialect.sprint(this.entityId, true));
  }

  stopSprinting() {
    return this.#send(...this.#dialect.sprint(this.entityId, false));
  }

  /** A click at nothing, which empties the attack charge. */
  swing() {
    return this.#send(...this.#dialect.swing());
  }

  /** Starts to use the held item, as in raising a shield or reeling in. */
  useItem() {
    return this.#send(...this.#dialect.useItem(this.#pose.yaw));
  }

  /** Right-clicks the top of that block. */
  placeBlockOn(location) {
    return this.#send(...this.#dialect.clickTop(location));
  }

  /** The bot is out of the world until the server has placed it again. */
  respawn() {
    this.#pose = undefined;
    this.#client.write(...this.#dialect.respawn());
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
