// The plugin replaces a velocity only while it is what the server made of a hit. All else stays the server's.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/server-kinds.js';
import { EXTREME_CONFIG, EXTREME_SPRINT_HIT } from './extreme-profile.js';
import { LISTENER_SCENES, WORLD_SCENES } from './foreign-scenes.js';
import { hit } from './scenes.js';

/** Plays the scenes on a server without the plugin, and returns their packets by name. */
export async function recordForeignVelocities(stage, report) {
  const bare = {};
  const odd = [];
  const scenes = [...LISTENER_SCENES, ...WORLD_SCENES].filter(({ needs }) => !stage.server.kind.lacks[needs]);
  for (const { name, packetCount, play } of scenes) {
    await play(stage);
    bare[name] = await stage.finish();
    const expected = packetCount[stage.server.kind.combat];
    if (bare[name].length !== expected) {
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
  for (const { name: scene, play, needs } of scenes) {
    const name = `${label}, ${scene}`;
    await ifServerHas(needs, { stage, report, name }, async () => {
      await play(stage);
      report.packets(name, await stage.finish(), bare[scene]);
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
