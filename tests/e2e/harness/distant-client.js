// Makes the victim a client that obeys knockback, at the far end of a slow line. Its packets are held on the stage's
// clock, where a tick is 50 ms however long the machine takes over it.

import { ClientBody, NO_KEYS } from './client-body.js';
import { TICK_MS } from './stage.js';

/** The client ticks just before the server, so that even 20 ms makes its move miss a tick. */
const LEAD_MS = 5;

export class DistantClient {
  /** Each velocity packet's `lift`, and whether the client was `onGround` when it arrived. */
  received = [];
  #stage;
  #oneWayMs;
  #serverTicks;
  #body;
  #now = 0;
  #incoming = [];
  #outgoing = [];

  /** The victim stands at `y`, `z`, on a flat floor. The server has `serverTicks` in each of the client's ticks. */
  constructor(stage, pingMs, { y, z, serverTicks = 1 }) {
    this.#serverTicks = serverTicks;
    this.#stage = stage;
    this.#oneWayMs = pingMs / 2;
    this.#body = ClientBody.standingAt({ x: 0, y, z });
    stage.victim.onVelocity = (packet) => this.#incoming.push({ due: this.#now + this.#oneWayMs, packet });
  }

  async tick(count) {
    for (let done = 0; done < count; done++) {
      this.#now += TICK_MS;
      this.#step(this.#now - LEAD_MS);
      while (this.#outgoing[0]?.due <= this.#now) {
        this.#stage.victim.moveTo(this.#outgoing.shift());
      }
      await this.#stage.tick();
      for (let extra = 1; extra < this.#serverTicks; extra++) {
        await this.#stage.tickWithoutClients();
      }
    }
  }

  close() {
    this.#stage.victim.onVelocity = undefined;
  }

  #step(time) {
    const body = this.#body;
    while (this.#incoming[0]?.due <= time) {
      const { packet } = this.#incoming.shift();
      this.received.push({ lift: Math.round(packet[1]), onGround: body.onGround });
      body.takeKnockback(packet);
    }
    body.tick(NO_KEYS);
    const { y, z } = body.position;
    this.#outgoing.push({ y, z, onGround: body.onGround, due: time + this.#oneWayMs });
  }
}
