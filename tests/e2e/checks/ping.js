// Ping compensation, on a victim whose packets are late both ways.

import { setTimeout as sleep } from 'node:timers/promises';
import { useConfig } from '../harness/config.js';
import { PATIENCE_MS } from '../harness/deadline.js';
import { DistantClient } from '../harness/distant-client.js';
import { ifServerHas } from '../harness/traits.js';
import { FLOOR, TICK_MS } from '../harness/stage.js';
import { checkCommand } from './commands.js';
import { checkReplay, why } from './diagnosis.js';
import { hit } from './scenes.js';

const PINGS = [20, 100, 200];
const AIR_VALUES = 'friction: 0, vertical: 0.375, air-vertical: 0.25';
const GROUND = 'lift 3000 on the ground';
const AIR = 'lift 2000 in the air';
const AIR_AFTER_LANDING = 'lift 2000 on the ground';
/** The ticks from that ground lift to the landing. */
const FLIGHT = 11;
/** A modern server sends a keep-alive every 15 s. */
const KEEP_ALIVE_MS = 15000;
const START_Z = 8.5;
const BLOCKS = { legacy: { slab: 'STEP', cobweb: 'WEB' }, modern: { slab: 'STONE_SLAB', cobweb: 'COBWEB' } };

const describe = ({ lift, onGround }) => `lift ${lift} ${onGround ? 'on the ground' : 'in the air'}`;

/** Switching it off makes the plugin forget what it has measured. */
async function useProfile(stage, keys, isOn) {
  const config = (word) => `default-profile: p\nprofiles: {p: {${keys}, hit-delay: 4, ping-compensation: ${word}}}\n`;
  await useConfig(stage, config('off'));
  await stage.tick();
  if (isOn) {
    await useConfig(stage, config('on'));
  }
}

/** Two hits, `gap` ticks apart. Returns all that the client got after the first, and on what footing. */
async function secondHit(stage, pingMs, gap, { y = FLOOR, serverTicks = 1 } = {}) {
  await stage.arrange();
  await stage.probe(`place Victim world 8.5 ${y} ${START_Z} 180`);
  await stage.tick(2);
  stage.victim.pingMs = pingMs;
  const client = new DistantClient(stage, pingMs, { y, z: START_Z, serverTicks });
  for (const wait of [10, gap]) {
    await client.tick(wait);
    await stage.attacker.attack(stage.victim);
  }
  await client.tick(2 * FLIGHT);
  client.close();
  return client.received.slice(1).map(describe);
}

async function fillRow(stage, y, type) {
  for (let z = Math.floor(START_Z); z < START_Z + 7; z++) {
    await stage.probe(`set-block world 8 ${y} ${z} 0 ${type}`);
  }
}

/** 1.8 averages a keep-alive every 40 ticks, and the plugin leaves a player alone whose average is under 15 ms. */
async function settleServersFigure(stage, pingMs) {
  await stage.arrange();
  stage.victim.pingMs = pingMs;
  for (let sent = 0; sent < 10 && pingMs < TICK_MS && stage.server.kind.combat === 'legacy'; sent++) {
    await Promise.all([stage.tick(41), sleep(TICK_MS)]);
  }
}

async function checkLandings(stage, report) {
  for (const ping of PINGS) {
    await settleServersFigure(stage, ping);
    await useProfile(stage, AIR_VALUES, false);
    report.packets(`ping ${ping}, off, just landed`, await secondHit(stage, ping, FLIGHT), [AIR_AFTER_LANDING]);
    await useProfile(stage, AIR_VALUES, true);
    report.packets(`ping ${ping}, on, just landed`, await secondHit(stage, ping, FLIGHT), [GROUND]);
    report.hasLine(`ping ${ping}, kb why`, await why(stage), /measured from knockback; compensated by looking/);
    report.packets(`ping ${ping}, on, about to land`, await secondHit(stage, ping, FLIGHT - 1), [AIR]);
  }
}

async function checkBlocks(stage, report) {
  const { slab, cobweb } = BLOCKS[stage.server.kind.naming];
  const slabs = { y: FLOOR + 0.5 };
  await fillRow(stage, FLOOR, slab);
  report.packets('ping 200, just landed on slabs', await secondHit(stage, 200, FLIGHT, slabs), [GROUND]);
  report.packets('ping 200, about to land on slabs', await secondHit(stage, 200, FLIGHT - 1, slabs), [AIR]);
  await fillRow(stage, FLOOR, cobweb);
  await secondHit(stage, 200, FLIGHT);
  report.hasLine('ping 200, in cobwebs', await why(stage), /not compensated, because the victim was in or near/);
  await fillRow(stage, FLOOR, 'AIR');
}

/** Vanilla's lift depends on the server's own copy of the velocity. The shorter gap is less than the round trip. */
async function checkVelocities(stage, report) {
  // A click is handled before the same tick's move, which is when 1.8 steps that copy.
  const lateStep = stage.server.kind.combat === 'legacy' ? 1 : 0;
  const lifts = async (ping, extra) => [
    ...(await secondHit(stage, ping, 7 + extra)),
    ...(await secondHit(stage, ping, 3 + extra)),
  ];
  await useProfile(stage, 'vertical-limit: 1', false);
  const withNoPing = await lifts(0, lateStep);
  const uncompensated = await lifts(200, 0);
  const differs = uncompensated.every((lift, index) => lift !== withNoPing[index]);
  report.check('ping 200, off, vanilla in the air differs from no ping', differs, uncompensated.join(', '));
  await useProfile(stage, 'vertical-limit: 1', true);
  await checkCommand(stage, report, 'kb record start', /Recording to/);
  report.packets('ping 200, on, vanilla in the air is as with no ping', await lifts(200, 0), withNoPing);
  const recorded = /Recorded 4 hits in (.*\.csv)/;
  const answer = await checkCommand(stage, report, 'kb record stop', recorded);
  checkReplay(stage, report, answer.join('\n').match(recorded)[1], 'p', 0);
}

/** This victim never moves, so no push shows and only the server's own figure is known. */
async function checkServersFigure(stage, report) {
  const compensated = /as the server reports it; compensated/;
  await useProfile(stage, AIR_VALUES, true);
  stage.victim.pingMs = 200;
  let answer = [];
  const deadline = performance.now() + KEEP_ALIVE_MS + PATIENCE_MS;
  while (!answer.some((line) => compensated.test(line)) && performance.now() < deadline) {
    await stage.tick(40);
    await hit(stage);
    answer = await why(stage);
  }
  stage.victim.pingMs = 0;
  report.hasLine('ping 200, before any push has shown', answer, compensated);
}

/** At 40 ticks a second a client still has 20, so it is as many moves behind as at the usual rate. */
async function checkTickRate(stage, report, name) {
  await stage.probe('set-tick-rate 40');
  await useProfile(stage, AIR_VALUES, true);
  const landed = await secondHit(stage, 200, FLIGHT, { serverTicks: 2 });
  const answer = await why(stage);
  const falling = await secondHit(stage, 200, FLIGHT - 1, { serverTicks: 2 });
  await stage.probe('set-tick-rate 20');
  report.hasLine(`${name}, kb why`, answer, /about 200 ms/);
  report.packets(`${name}, just landed and about to land`, [...landed, ...falling], [GROUND, AIR]);
}

export async function checkPing(stage, report) {
  await checkLandings(stage, report);
  await checkBlocks(stage, report);
  await checkVelocities(stage, report);
  await checkServersFigure(stage, report);
  const name = 'ping 200 at 40 ticks a second';
  await ifServerHas('tickRate', { stage, report, name }, () => checkTickRate(stage, report, name));
  stage.victim.pingMs = 0;
}
