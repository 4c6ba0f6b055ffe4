// The game's formulas, written apart from the engine. neutral.js proves each against a bare server that uses it.

import { isAtLeast } from '../harness/versions.js';

const f = Math.fround;
const RESTING_VY = -0.08 * f(0.98);
const STOCK = { horizontal: 0.4, vertical: 0.4, horizontalExtra: 0.5, verticalExtra: 0.1, limit: 0.4, friction: 2 };

/** A standing victim, two blocks south of an attacker who faces them. `level` counts a sprint as one. */
const PLAIN = { before: [0, RESTING_VY, 0], away: [0, 2], yaw: 0, level: 0, airborne: false };

const tableSine = (index) => f(Math.sin(((Math.trunc(index) & 65535) * 2 * Math.PI) / 65536));

export function facing(radians) {
  const index = f(radians * f(10430.378));
  return [-tableSine(index), tableSine(f(index + 16384))];
}

/** From 1.21.11 the game finds the table's index in doubles, which now and then is the next entry. */
function facingInDoubles(radians) {
  const index = radians * 10430.378350470453;
  return [-tableSine(index), tableSine(index + 16384)];
}

export const packetOf = (vector) => vector.map((axis) => Math.trunc(Math.max(-3.9, Math.min(axis, 3.9)) * 8000));

/** One physics step from ordinary ground. */
export function stepped([x, y, z]) {
  const drag = f(f(0.6) * f(0.91));
  return [x * drag, (y - 0.08) * f(0.98), z * drag];
}

/** A 1.8 hit, under the stock values but for those in `changes`. */
export function vanillaHit(inputs = {}, changes = {}) {
  const { before, away, yaw, level } = { ...PLAIN, ...inputs };
  const { horizontal, vertical, horizontalExtra, verticalExtra, limit, friction } = { ...STOCK, ...changes };
  const aim = facing(f(f(f(yaw) * f(Math.PI)) / 180));
  const [x, z] = [before[0], before[2]].map((speed, axis) =>
    speed / friction + (away[axis] / f(Math.hypot(...away))) * f(horizontal)
    + f(f(aim[axis] * level) * f(horizontalExtra)));
  return [x, Math.min(before[1] / friction + f(vertical), f(limit)) + (level > 0 ? verticalExtra : 0), z];
}

/** A 1.21 hit. */
export function modernHit(inputs = {}, facingOf = facing) {
  const { before, away, yaw, level, airborne, resistance = 0 } = { ...PLAIN, ...inputs };
  const push = ([x, y, z], strength, along) => [
    x / 2 + (along[0] / Math.hypot(...along)) * strength * (1 - resistance),
    airborne ? y : Math.min(0.4, y / 2 + strength * (1 - resistance)),
    z / 2 + (along[1] / Math.hypot(...along)) * strength * (1 - resistance),
  ];
  const first = push(before, f(0.4), away);
  return level > 0 ? push(first, level / 2, facingOf(f(f(yaw) * f(0.017453292)))) : first;
}

/** The hit of a server whose formula is that of a game. */
export function stockHit({ formula, version }, inputs) {
  const facingOf = isAtLeast(version, '1.21.11') ? facingInDoubles : facing;
  return formula === 'vanilla' ? vanillaHit(inputs) : modernHit(inputs, facingOf);
}

/** What Punch adds to a 1.8 arrow's first stage. `flight` is the arrow's velocity along the ground. */
export function withPunch([x, y, z], level, flight) {
  const [alongX, alongZ] = flight.map((speed) => (speed * level * f(0.6)) / f(Math.hypot(...flight)));
  return [x + alongX, y + 0.1, z + alongZ];
}

export const withGolemLift = ([x, y, z]) => [x, y + f(0.4), z];
