// The plugin replaces only the push of a hit. All else stays the server's.

import { useConfig } from '../harness/config.js';
import { areExpectedPackets, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas, serverHas } from '../harness/traits.js';
import { EXTREME_CONFIG, EXTREME_SPRINT_HIT } from './extreme-profile.js';
import { LISTENER_SCENES, SOME, WORLD_SCENES } from './foreign-scenes.js';
import { hit } from './scenes.js';

async function packetsOf(stage, { play, untimed }) {
  await play(stage);
  const packets = await stage.finish();
  await stage.probe('clear-lasting-rules');
  return untimed ? withoutTicks(packets) : packets;
}

/** Plays the scenes on a server without the plugin, and returns their packets by name. */
export async function recordForeignVelocities(stage, report) {
  const bare = {};
  const odd = [];
  const scenes = [...LISTENER_SCENES, ...WORLD_SCENES].filter(({ needs }) => serverHas(stage, needs));
  for (const scene of scenes) {
    const { name, packetCount } = scene;
    bare[name] = await packetsOf(stage, scene);
    const expected = packetCount === 0 || serverHas(stage, 'deferredPush') ? packetCount : SOME;
    if (expected === SOME ? bare[name].length === 0 : bare[name].length !== expected) {
      odd.push(`${name} gave [${bare[name].join(', ')}], expected ${expected} packets`);
    }
  }
  const seen = odd.join('; ') || `${Object.keys(bare).length} scenes`;
  report.check('bare server, packet counts of other pushes', odd.length === 0, seen);
  return bare;
}

async function compare(stage, report, label, scenes, bare) {
  await useConfig(stage, EXTREME_CONFIG);
  report.packets(`${label}, undisturbed hit`, await hit(stage, { sprint: true }), [velocity(EXTREME_SPRINT_HIT)]);
  const hasEvent = serverHas(stage, 'knockbackEvent');
  for (const scene of scenes) {
    const name = `${label}, ${scene.name}`;
    await ifServerHas(scene.needs, { stage, report, name }, async () => {
      const packets = await packetsOf(stage, scene);
      // Paper's first knockback event comes for only some pushes, so the plugin may do with it or without.
      const usesEvent = scene.withEvent
        && (hasEvent || (serverHas(stage, 'earlyKnockbackEvent') && areExpectedPackets(packets, scene.withEvent)));
      report.packets(name, packets, usesEvent ? scene.withEvent : bare[scene.name]);
    });
  }
}

export function checkWorldVelocities(stage, report, bare) {
  return compare(stage, report, 'extreme', WORLD_SCENES, bare);
}

/** `order` says whether the probe loaded "before" or "after" NativeKB. */
export async function checkOtherListeners(stage, report, bare, order) {
  const enabled = stage.server.lines.flatMap((line) => line.match(/Enabling (Probe|NativeKB)/)?.[1] ?? []).slice(0, 2);
  const expected = order === 'before' ? 'Probe,NativeKB' : 'NativeKB,Probe';
  report.check(`probe ${order}, load order`, enabled.join() === expected, enabled.join(', '));
  await compare(stage, report, `extreme, probe ${order}`, LISTENER_SCENES, bare);
}
