// Makes the victim a client that obeys knockback, at the far end of a slow line. Its packets are held on the stage's
// clock, where a tick is 50 ms however long the machine takes over it.

import { PACKET_SCALE } from './packets.js';
import { TICK_MS } from './stage.js';

/** The client ticks just before the server, so that even 20 ms makes its move miss a tick. */
const LEAD_MS = 5;
const afterGravity = (speed) => (speed - 0.08) * Math.fround(0.98);

export class DistantClient {
  /** Each velocity packet's `lift`, and whether the client was `onGround` when it arrived. */
  received = [];
  #stage;
  #oneWayMs;
  #serverTicks;
  #floor;
  #body;
  #now = 0;
  #incoming = [];
  #outgoing = [];

  /** The victim stands at `y`, `z`, on a floor that goes on along +z. The server has `serverTicks` in each of its ticks. */
  constructor(stage, pingMs, { y, z, serverTicks = 1 }) {
    this.#serverTicks = serverTicks;
    this.#stage = stage;
    this.#oneWayMs = pingMs / 2;
    this.#floor = y;
    this.#body = { y, z, vy: afterGravity(0), vz: 0, onGround: true };
    stage.victim.onVelocity = (packet) => this.#incoming.push({ due: this.#now + this.#oneWayMs, packet });
  }

  async tick(count) {
    for (let done = 0; done < count; done++) {
      this.#now += TICK_MS;
      this.#step(this.#now - LEAD_MS);
      while (this.#outgoing[0]?.due <= this.#now) {
        this.#stage.victim.moveTo(this.#outgoing.shift());
      }
      await this.#stage.tick(this.#serverTicks);
    }
  }

  close() {
    this.#stage.victim.onVelocity = undefined;
  }

  #step(time) {
    const body = this.#body;
    while (this.#incoming[0]?.due <= time) {
      const [, lift, push] = this.#incoming.shift().packet;
      this.received.push({ lift: Math.round(lift), onGround: body.onGround });
      Object.assign(body, { vy: lift / PACKET_SCALE, vz: push / PACKET_SCALE });
    }
    body.z += body.vz;
    body.vz *= body.onGround ? 0.546 : 0.91;
    body.onGround = body.y + body.vy < this.#floor;
    body.y = body.onGround ? this.#floor : body.y + body.vy;
    body.vy = afterGravity(body.onGround ? 0 : body.vy);
    this.#outgoing.push({ ...body, due: time + this.#oneWayMs });
  }
}
