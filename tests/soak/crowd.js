// The bots in their rings, ticking in real time.

import { clearInterval, setInterval } from 'node:timers';
import { FLOOR } from '../e2e/harness/stage.js';
import { Fighter } from './fighter.js';
import { Random } from './random.js';
import { PROFILES, RING_SPACING } from './rules.js';
import { ask, until } from './witness.js';

const TICK_MS = 50;
const RING_SIZES = [2, 3];
const KNOCKBACK_LEVELS = [0, 1, 0, 0, 2, 0, 0];

function seatsFor(count) {
  const seats = [];
  for (let ring = 0; seats.length < count; ring++) {
    const [x, z] = [ring % PROFILES.length, Math.floor(ring / PROFILES.length)].map((place) => place * RING_SPACING);
    for (let place = 0; place < RING_SIZES[ring % RING_SIZES.length] && seats.length < count; place++) {
      const level = KNOCKBACK_LEVELS[seats.length % KNOCKBACK_LEVELS.length];
      seats.push({ name: `Bot${seats.length}`, ring, place, x, z, level });
    }
  }
  return seats;
}

export class Crowd {
  fighters = [];
  #server;
  #ledger;
  #random = new Random(1);
  #clock = setInterval(() => this.#tick(), TICK_MS);

  constructor(server, ledger) {
    this.#server = server;
    this.#ledger = ledger;
  }

  async fill(count) {
    for (const seat of seatsFor(count)) {
      await ask(this.#server, `seat ${seat.name} ${seat.x + seat.place} ${FLOOR} ${seat.z} ${seat.level}`);
      await this.join(seat);
    }
  }

  async join(seat) {
    const fighter = new Fighter(seat, this.#server, this.#random, (...push) => this.#ledger.receive(...push));
    this.fighters.push(fighter);
    await until(() => fighter.position || fighter.loss, `${seat.name} to join`);
    this.requireConnections();
  }

  /** `readJournal` brings the ledger up to date. */
  async dismiss(leavers, readJournal) {
    this.requireConnections();
    leavers.forEach((fighter) => fighter.leave());
    await until(async () => {
      await readJournal();
      return leavers.every(({ entityId, loss }) => loss && this.#ledger.hasQuit(entityId));
    }, 'bots to leave');
    leavers.forEach(({ entityId }) => this.#ledger.close(entityId));
    this.fighters = this.fighters.filter((fighter) => !leavers.includes(fighter));
  }

  requireConnections() {
    const lost = this.fighters.find(({ loss, isLeaving }) => loss && !isLeaving);
    if (lost) {
      throw new Error(`${lost.seat.name} was disconnected: ${lost.loss}`);
    }
  }

  close() {
    clearInterval(this.#clock);
    this.fighters.forEach((fighter) => fighter.hangUp());
  }

  #tick() {
    const present = this.fighters.filter(({ position, loss }) => position && !loss);
    for (const fighter of present) {
      fighter.tick(present.filter((other) => other !== fighter && other.seat.ring === fighter.seat.ring));
    }
  }
}
