// The bots in their rings, ticking in real time.

import { clearInterval, setInterval } from 'node:timers';
import { FLOOR, TICK_MS } from '../e2e/harness/stage.js';
import { Bot } from './bot.js';
import { ask, until } from './observer.js';
import { PROFILES, RING_SPACING } from './profiles.js';
import { Random } from './random.js';

const RING_SIZES = [2, 3];
/** What a ring has besides melee. The first row has nothing else, so that each arena has a plain fight. */
const RING_KINDS = ['melee', 'melee', 'melee', 'melee', 'melee', 'shots', 'zombie', 'tnt', 'melee', 'melee'];
/** All of a TNT ring is within reach of a blast in its middle. */
const radiusOf = (kind) => (kind === 'tnt' ? 3.5 : 8);
/** Bots at the same wall must not line up exactly: WindSpigot's own formula gives NaN along an axis. */
const WALL_GAP = 0.01;
const KNOCKBACK_LEVELS = [0, 1, 0, 0, 2, 0, 0];
/** No sword, which would sweep. A rule asks for the blaze rod. */
const ITEMS = ['STICK', 'STICK', 'STICK', 'BLAZE_ROD', 'STICK', 'STICK', 'STICK', 'STICK', 'STICK'];

const cycle = (items, index) => items[index % items.length];

function seatsFor(count) {
  const seats = [];
  for (let ring = 0; seats.length < count; ring++) {
    const [x, z] = [ring % PROFILES.length, Math.floor(ring / PROFILES.length)].map((line) => line * RING_SPACING);
    const kind = cycle(RING_KINDS, ring);
    for (let index = 0; index < cycle(RING_SIZES, ring) && seats.length < count; index++) {
      seats.push({
        name: `Bot${seats.length}`,
        ring,
        kind,
        isFirst: index === 0,
        middle: { x, y: FLOOR, z },
        place: { x: x + index, y: FLOOR, z: z + index / 2 },
        radius: radiusOf(kind) - index * WALL_GAP,
        item: cycle(ITEMS, seats.length),
        level: cycle(KNOCKBACK_LEVELS, seats.length),
      });
    }
  }
  return seats;
}

export class Bots {
  all = [];
  #server;
  #check;
  #random = new Random(1);
  #clock = setInterval(() => this.#tick(), TICK_MS);

  constructor(server, check) {
    this.#server = server;
    this.#check = check;
  }

  async fill(count) {
    for (const seat of seatsFor(count)) {
      await ask(this.#server, `seat ${JSON.stringify(seat)}`);
      await this.join(seat);
    }
  }

  async join(seat) {
    const bot = new Bot(seat, this.#server, this.#random, this.#check);
    this.all.push(bot);
    await until(() => bot.position || bot.disconnectReason, `${seat.name} to join`);
    this.requireConnections();
  }

  /** `readJournal` brings the packet check up to date. */
  async dismiss(leavers, readJournal) {
    this.requireConnections();
    leavers.forEach((bot) => bot.leave());
    await until(async () => {
      await readJournal();
      return leavers.every(({ entityId, disconnectReason }) => disconnectReason && this.#check.hasQuit(entityId));
    }, 'bots to leave');
    leavers.forEach(({ entityId }) => this.#check.close(entityId));
    this.all = this.all.filter((bot) => !leavers.includes(bot));
  }

  requireConnections() {
    const lost = this.all.find(({ disconnectReason, isLeaving }) => disconnectReason && !isLeaving);
    if (lost) {
      throw new Error(`${lost.seat.name} was disconnected: ${lost.disconnectReason}`);
    }
  }

  close() {
    clearInterval(this.#clock);
    this.all.forEach((bot) => bot.hangUp());
  }

  #tick() {
    const present = this.all.filter(({ position, disconnectReason }) => position && !disconnectReason);
    for (const bot of present) {
      bot.tick(present.filter((other) => other !== bot && other.seat.ring === bot.seat.ring));
    }
  }
}
