// No push follows a victim to the spawn, and the velocity event holds the push that the client gets.

import { useConfig } from '../harness/config.js';
import { isExpectedPacket, PACKET_SCALE, velocity, withoutTicks } from '../harness/packets.js';
import { FLOOR } from '../harness/stage.js';
import { serverHas } from '../harness/traits.js';
import { EXTREME_CONFIG } from './extreme-profile.js';
import { ARROW, DAMAGE, FAR_TNT } from './foreign-scenes.js';
import { strike } from './scenes.js';
import { castRod, ZOMBIE } from './special-scenes.js';

const CONFIG = `${EXTREME_CONFIG}    projectile-horizontal: 1.5\n`;
const DEATH = 'org.bukkit.event.entity.PlayerDeathEvent';
const TO_SPAWN = `place Victim world 1.5 ${FLOOR} 14.5 180`;
const PRIORITIES = ['LOWEST', 'LOW', 'NORMAL', 'HIGH', 'HIGHEST', 'MONITOR'];

/** The last three do no damage, and so kill nobody. */
const ATTACKS = {
  'a click': (stage) => strike(stage),
  'a sprint hit': (stage) => strike(stage, { sprint: true }),
  'an arrow': (stage) => stage.probe(ARROW),
  'a Punch arrow': (stage) => stage.probe('launch-punch-arrow Attacker 2 0 0 3'),
  'a zombie': (stage) => stage.probe(ZOMBIE),
  "a plugin's damage": (stage) => stage.probe('task Victim damage Victim Attacker'),
  'a snowball': (stage) => stage.probe('launch Attacker SNOWBALL 0 0 1.5'),
  'an egg': (stage) => stage.probe('launch Attacker EGG 0 0 1.5'),
  'a rod': castRod,
};
const HARMFUL = Object.keys(ATTACKS).slice(0, -3);

function isPush(packet) {
  // What has no vector is a complaint of the stage's.
  const [x, y, z] = (/\((.*)\)/.exec(packet)?.[1] ?? '1,1,1').split(',').map(Number);
  return x !== 0 || y > 0 || z !== 0;
}

/** Returns the packets, once the victim has been hit. */
async function play(stage, attack, ...requests) {
  await stage.arrange({ distance: ['a zombie', 'TNT'].includes(attack) ? 6 : 2 });
  for (const request of [`on-every Probe ${DAMAGE} MONITOR nothing`, ...requests]) {
    await stage.probe(request);
  }
  await (attack === 'TNT' ? stage.probe(FAR_TNT) : ATTACKS[attack](stage));
  await stage.tickUntil(async () => (await stage.probe('count-reactions')) !== '0');
  await stage.probe('clear-lasting-rules clear-props');
  return stage.finish();
}

export async function checkDroppedPushes(stage, report) {
  await useConfig(stage, CONFIG);
  for (const attack of Object.keys(ATTACKS)) {
    const packets = await play(stage, attack, `on-damage HIGH ${TO_SPAWN}`);
    report.packets(`${attack}, a teleport in the damage event`, packets.filter(isPush), []);
  }
  report.hasLine('a teleport, kb why', await stage.wholeAnswer('kb why Victim', /Last hit/), /was teleported/);

  // On 1.8 a practice plugin keeps the player alive in that event.
  const revive = serverHas(stage, 'modernCombat') ? '' : 'set-health Victim 20 ';
  // Folia does not teleport the dead.
  const move = serverHas(stage, 'regions') ? '' : ` ${TO_SPAWN}`;
  const reset = `on-event ${DEATH} NORMAL ${revive}push Victim 0 0 0${move}`;
  for (const attack of HARMFUL) {
    const packets = await play(stage, attack, 'set-health Victim 0.5', reset);
    report.packets(`${attack}, a teleport in the death event`, packets.filter(isPush), []);
    if (stage.victim.health === 0) {
      await stage.respawn(stage.victim);
    }
  }

  // Up to 1.13 a projectile's push leaves before any task. On 1.8 a snowball's own event comes in between.
  if (stage.server.kind.tickOrder !== 'legacy') {
    const packets = await play(stage, 'an arrow', `on-damage MONITOR task Victim ${TO_SPAWN}`);
    report.packets('an arrow, a teleport in the next task', packets.filter(isPush), []);
  } else if (!serverHas(stage, 'modernCombat')) {
    const packets = await play(stage, 'a snowball', `on-projectile-hit NORMAL ${TO_SPAWN}`);
    report.packets('a snowball, a teleport in its own event', packets.filter(isPush), []);
  }

  for (const keys of ['explosion-horizontal: 1, explosion-vertical: 1', 'explosion-scale: 2']) {
    await useConfig(stage, `default-profile: p\nprofiles: {p: {${keys}}}\n`);
    const moved = await play(stage, 'TNT', `on-damage HIGH ${TO_SPAWN}`);
    report.packets(`TNT with ${keys}, a teleport in the damage event`, moved.filter(isPush), []);
    const killed = await play(stage, 'TNT', 'set-health Victim 0.5', reset);
    report.packets(`TNT with ${keys}, a teleport in the death event`, killed.filter(isPush), []);
    if (stage.victim.health === 0) {
      await stage.respawn(stage.victim);
    }
  }

  await useConfig(stage, 'default-profile: server\n');
  const own = await play(stage, 'a click', `on-damage HIGH ${TO_SPAWN}`);
  report.check("under server, the game's push follows a teleport", own.some(isPush), own.join(', '));
}

export async function checkVelocityEvent(stage, report) {
  const configs = { extreme: CONFIG, modern: 'default-profile: modern\n', hypixel: 'default-profile: hypixel\n' };
  for (const [profile, config] of Object.entries(configs)) {
    await useConfig(stage, config);
    for (const attack of profile === 'extreme' ? Object.keys(ATTACKS) : HARMFUL) {
      const [sent] = withoutTicks(await play(stage, attack, ...PRIORITIES.map((at) => `on-velocity ${at} note-event`)));
      const held = JSON.parse(await stage.probe('take-noted'))
        .map((vector) => velocity(vector.map((part) => Math.trunc(part * PACKET_SCALE))));
      const isSame = held.length === PRIORITIES.length && held.every((each) => isExpectedPacket(sent, each));
      report.check(`${profile}, ${attack}, the velocity event at each priority`, isSame && isPush(sent),
        isSame ? sent : `${held.join(', ')}; sent ${sent}`);
    }
  }
}
