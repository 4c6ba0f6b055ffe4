// Two fights on two of Folia's threads, while the console replaces the configuration.

import { setTimeout as sleep } from 'node:timers/promises';
import { RELOADED, useConfig, writeConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { FLOOR, TICK_MS } from '../harness/stage.js';

const RELOADS = 30;
const TICKS_A_RELOAD = 4;
const FAR = 4008.5;
const STURDY = 1000;
const PUSHES = [0.5, 0.75];

const config = (push) => `default-profile: duel
profiles:
  duel: {horizontal: ${push}, vertical: 0.25, friction: 0, hit-delay: 2}
`;

/** The far region runs freely, at the game's own pace, so its hits are counted and not timed. */
export async function checkDistantFights(stage, report) {
  await useConfig(stage, config(PUSHES[0]));
  const [attacker, victim] = await stage.join('FarAttacker', 'FarVictim');
  await stage.arrange({}, { attacker, victim, x: 25.5 });
  await stage.probe(`set-health Victim ${STURDY} set-health FarVictim ${STURDY}`);
  await stage.sendAway(victim, { x: FAR, y: FLOOR, z: FAR });
  await stage.sendAway(attacker, { x: FAR, y: FLOOR, z: FAR - 2 });
  stage.startClock();
  const start = stage.server.lines.length;
  const reloads = () => stage.server.lines.slice(start).filter((line) => RELOADED.test(line)).length;
  for (let reload = 0; reload < RELOADS; reload++) {
    writeConfig(stage, config(PUSHES[reload % 2]));
    stage.server.type('kb reload');
    for (let tick = 0; tick < TICKS_A_RELOAD; tick++) {
      await stage.attacker.attack(stage.victim);
      await attacker.attack(victim);
      await Promise.all([stage.tick(), sleep(TICK_MS)]);
    }
    await stage.tickUntil(() => reloads() > reload);
  }
  report.check('distant fights, reloads', reloads() === RELOADS, reloads());
  const packets = withoutTicks(await stage.finish());
  for (const to of ['Victim', 'FarVictim']) {
    const received = packets.filter((packet) => packet.includes(` ${to} `));
    const expected = PUSHES.map((push) => velocity([0, 2000, push * 8000], { to }));
    report.packets(`distant fights, the kinds of hit on ${to}`, [...new Set(received)].sort(), expected);
    report.check(`distant fights, hits on ${to}`, received.length >= RELOADS, received.length);
  }
  await stage.leave(attacker, victim);
}
