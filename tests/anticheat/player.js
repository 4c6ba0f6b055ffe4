// The hands on a client: aims at the opponent, and changes tactics at random.

import { Random } from '../soak/random.js';

/** The least turn of a mouse, at the game's default sensitivity. */
const MOUSE_STEP = 0.15;
const CHEST_HEIGHT = 1.2;
const CLICK_CHANCE = 0.6;
const TACTIC_TICKS = [10, 40];
/** Beyond this many blocks from home it heads back, so that duels stay apart. */
const LEASH = 16;
/** Nearer than this it lets go of the forward key, so as not to run through the opponent. */
const TOO_CLOSE = 1.5;
const W_TAP_CHANCE = 0.2;

const NO_KEYS = { forward: 0, strafe: 0, sprint: false, jump: false };
const CHARGE = { ...NO_KEYS, forward: 1, sprint: true };
const TACTICS = [
  NO_KEYS,
  { ...NO_KEYS, forward: 1 },
  { ...NO_KEYS, forward: -1, strafe: 1 },
  CHARGE,
  { ...CHARGE, taps: true },
  { ...CHARGE, taps: true, strafe: 1 },
  { ...CHARGE, strafe: -1 },
  { ...CHARGE, jump: true },
];

const degrees = (radians) => (radians * 180) / Math.PI;
const groundDistance = (from, to) => Math.hypot(to.x - from.x, to.z - from.z);

/** Turns the short way round. A client's yaw grows without wrapping. */
function turn(angle, wanted) {
  const change = wanted - angle - 360 * Math.round((wanted - angle) / 360);
  return Math.fround(angle + Math.round(change / MOUSE_STEP) * MOUSE_STEP);
}

function aim({ eye, look }, target) {
  const drop = eye.y - (target.y + CHEST_HEIGHT);
  return {
    yaw: turn(look.yaw, degrees(Math.atan2(eye.x - target.x, target.z - eye.z))),
    pitch: turn(look.pitch, degrees(Math.atan2(drop, Math.max(groundDistance(eye, target), 1)))),
  };
}

export const standStill = ({ look }) => ({ ...NO_KEYS, ...look, click: false });

export class Player {
  #random;
  #home;
  #tactic;
  #ticksLeft = 0;
  #isGoingHome = false;

  /** One seed gives the same tactics and clicks, whatever the knockback. */
  constructor(seed, home) {
    this.#random = new Random(seed);
    this.#home = home;
  }

  /** See Client.tick(). */
  chooseInput = (client) => {
    if (--this.#ticksLeft <= 0) {
      this.#tactic = this.#random.pick(TACTICS);
      this.#ticksLeft = this.#random.between(...TACTIC_TICKS);
    }
    // Such a click slows a real client too, but Grim 2.3.68 does not expect it to, and flags it on any server.
    const click = this.#random.chance(CLICK_CHANCE) && !client.sprintsUnreported;
    const tapsNow = this.#random.chance(W_TAP_CHANCE) && this.#tactic.taps;
    this.#isGoingHome = groundDistance(client.eye, this.#home) > (this.#isGoingHome ? LEASH / 2 : LEASH);
    if (this.#isGoingHome || !client.opponent) {
      return { ...CHARGE, ...aim(client, this.#home), click };
    }
    const { position } = client.opponent;
    const letsGo = tapsNow || groundDistance(client.eye, position) < TOO_CLOSE;
    const forward = Math.min(this.#tactic.forward, letsGo ? 0 : 1);
    return { ...this.#tactic, forward, ...aim(client, position), click };
  };
}
