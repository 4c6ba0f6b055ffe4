// Other plugins decide whom an explosion pushes, and the profile decides how.

import { useConfig } from '../harness/config.js';
import { areExpectedPackets, velocity } from '../harness/packets.js';
import { FLOOR } from '../harness/stage.js';
import { ifServerHas } from '../harness/traits.js';
import { why } from './diagnosis.js';
import { blast, CONFIG, FIREBALL, fireball, inWindow, isStill, TNT, tnt, wall } from './explosions.js';

const PUSH = 'push Victim 0.25 0.5 0';
const PLUGINS = [velocity([2000, 4000, 0])];
const CANCEL = 'on-damage NORMAL cancel';
const ON_EXPLODE = 'on-event org.bukkit.event.entity.EntityExplodeEvent NORMAL';
const AT_IMPACT = `on-projectile-hit NORMAL ${PUSH}`;

/** The orders are those of BedWars1058 f7aa8d3, Eden 2b06677 and ScreamingBedWars 1882bc8. */
const REPLACED = [
  ["at a fireball's impact, with the damage cancelled", FIREBALL, AT_IMPACT, CANCEL, fireball('Attacker', 2)],
  ["at a fireball's impact", FIREBALL, AT_IMPACT, fireball('Attacker', 2)],
  ["at a fireball's impact, set to 0", FIREBALL, 'on-projectile-hit NORMAL push Victim 0 0 0', CANCEL,
    fireball('Attacker', 2)],
  ["out of a fireball's reach", FIREBALL, AT_IMPACT, fireball('Attacker', 9)],
  ['in the damage event', TNT, `on-damage NORMAL ${PUSH}`, tnt()],
  ['in the damage event, which it cancels', TNT, CANCEL, `on-damage HIGHEST ${PUSH}`, tnt()],
  ['inside the window', TNT, inWindow, CANCEL, `on-damage HIGHEST ${PUSH}`, tnt()],
  ['behind a wall', TNT, ...wall(), `on-damage NORMAL ${PUSH}`, tnt()],
  ['in the explode event', TNT, `${ON_EXPLODE} ${PUSH}`, tnt()],
];

async function checkFixedPush(stage, report) {
  await useConfig(stage, CONFIG);
  for (const [when, expected, ...requests] of REPLACED) {
    report.packets(`a plugin's push ${when} is replaced`, await blast(stage, ...requests), expected);
  }
  report.hasLine('kb why says so', await why(stage), /The profile's push replaced that/);
  const doctor = await stage.wholeAnswer('kb doctor', /Hits since/);
  report.hasLine('kb doctor says how to keep it', doctor, /set 'explosions: server'/);
  report.packets('TNT in a safe zone', await blast(stage, CANCEL, tnt()), []);
  const stopped = await blast(stage, CANCEL, 'on-damage HIGHEST push Victim 0 0 0', tnt());
  report.check('a plugin that stops the victim is obeyed', stopped.length === 1 && isStill(stopped[0]), stopped.join());
  const later = await blast(stage, `${ON_EXPLODE} task Victim ${PUSH}`, tnt());
  report.packets("a plugin's push in the next tick wins", later.slice(-1), PLUGINS);
}

async function checkTeleport(stage, report, name) {
  await ifServerHas('mainThread', { stage, report, name }, async () => {
    const packets = await blast(stage, `on-damage NORMAL place Victim world 20.5 ${FLOOR} 20.5 0`, tnt());
    report.check(name, packets.every(isStill), packets.join(', ') || 'no packet');
  });
}

export async function checkBlastsBesidePlugins(stage, report) {
  await checkFixedPush(stage, report);
  await checkTeleport(stage, report, 'a fixed push dies with a teleport');
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {explosion-scale: 2}}\n');
  await checkTeleport(stage, report, 'a scaled push dies with a teleport');
  report.packets("with only a scale, a plugin's push out of reach gives nothing",
    await blast(stage, AT_IMPACT, fireball('Attacker', 9)), []);
  // Twice (1 - 2 / 4) towards the eyes, on top of a standing player's velocity. The newest fireball ends on the floor.
  const scaled = await blast(stage, AT_IMPACT, CANCEL, fireball('Attacker', 2));
  const isScaled = [[0, 4404, 6219], [0, 4408, 6216]].some((push) => areExpectedPackets(scaled, [velocity(push)]));
  report.check("with only a scale, a plugin's push becomes the game's times that", isScaled, scaled.join(', '));
  await useConfig(stage, 'default-profile: p\nprofiles: {p: {extends: hypixel, explosions: server}}\n');
  const kept = await blast(stage, CANCEL, `on-damage HIGHEST ${PUSH}`, tnt());
  // Only the plugin's push has an x. A newer server weakens it by a step of its physics.
  report.check("explosions: server keeps the plugin's push", /Victim \([1-9]/.test(kept.at(-1)), kept.join(', '));
}
