// Holds the bots' physics against ticks recorded from the game, so that a flag cannot be put down to the bots.

import { readFileSync } from 'node:fs';
import { ClientBody } from '../e2e/harness/client-body.js';
import { PACKET_SCALE } from '../e2e/harness/packets.js';

const RECORDING = new URL('../data/trajectories.csv', import.meta.url);
/** The game moves the edges of a box and reports their mean, which rounds differently. */
const POSITION_TOLERANCE = 1e-12;
const UNUSED_BY_BOTS = ['sneak', 'knockback_level', 'flying', 'speed', 'slowness', 'jump_boost'];
const AXES = ['x', 'y', 'z'];

function readScenarios() {
  const [columns, ...lines] = readFileSync(RECORDING, 'utf8').trim().split('\n').map((line) => line.split(','));
  const rows = lines.map((cells) => Object.fromEntries(
    columns.map((column, index) => [column, column === 'scenario' ? cells[index] : parseFloat(cells[index])])));
  const isPlain = (row) => row.slipperiness === 0.6 && UNUSED_BY_BOTS.every((column) => row[column] === 0);
  return [...Map.groupBy(rows, (row) => row.scenario).values()].filter((scenario) => scenario.every(isPlain));
}

const vectorIn = (row, prefix, scale = 1) => Object.fromEntries(AXES.map((axis) => [axis, row[prefix + axis] / scale]));

function matches(body, row) {
  return body.onGround === Boolean(row.on_ground) && body.sprinting === Boolean(row.sprinting)
    && AXES.every((axis) =>
      body.velocity[axis] === row[`v${axis}`] && Math.abs(body.position[axis] - row[axis]) < POSITION_TOLERANCE);
}

function wrongTicks([start, ...ticks]) {
  const sprinting = Boolean(start.sprinting);
  const body = Object.assign(new ClientBody(0), {
    position: vectorIn(start, ''), velocity: vectorIn(start, 'v'), onGround: Boolean(start.on_ground),
    sprinting, hasSprintSpeed: sprinting, sprintedLastTick: sprinting,
  });
  return ticks.filter((row) => {
    if (!Number.isNaN(row.packet_x)) {
      body.velocity = vectorIn(row, 'packet_', PACKET_SCALE);
    }
    if (row.attack > 0) {
      body.attack();
    }
    body.tick({ ...row, yaw: Math.fround(row.yaw) });
    return !matches(body, row);
  });
}

export function checkPhysics(report) {
  const scenarios = readScenarios();
  const ticks = scenarios.flat().length - scenarios.length;
  const [wrong] = scenarios.flatMap(wrongTicks);
  report.check('the bots move as the game does', ticks > 0 && !wrong,
    wrong ? `not in tick ${wrong.tick} of ${wrong.scenario}` : `${ticks} recorded ticks`);
}
