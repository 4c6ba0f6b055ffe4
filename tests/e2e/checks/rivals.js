// A plugin that overrides hit after hit is named in the console, once, and by /kb doctor.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { doctor } from './doctor.js';
import { EXTREME_CONFIG } from './extreme-profile.js';
import { PUSHED, VELOCITY } from './foreign-scenes.js';
import { hit } from './scenes.js';

const HITS = 12;
const OUR_WARNING = /WARN.*\[NativeKB\]/;

/** OldCombatMechanics sets the velocity event at LOWEST. */
const RIVALS = [
  { name: 'OldCombatMechanics', priority: 'LOWEST', remedies: [/old-player-knockback/, /old-fishing-knockback/] },
  { name: 'ComboKits', priority: 'HIGH', remedies: [] },
];

export async function checkRivals(stage, report) {
  await useConfig(stage, EXTREME_CONFIG);
  for (const { name, priority, remedies } of RIVALS) {
    const warnings = () => stage.server.lines.filter((line) => OUR_WARNING.test(line) && line.includes(name));
    await stage.probe(`on-every ${name} ${VELOCITY} ${priority} set-event 1 1 0`);
    const packets = [];
    for (let count = 0; count < HITS; count++) {
      packets.push(...(await hit(stage)));
    }
    await stage.probe('clear-lasting-rules');
    report.packets(`${name} keeps its say`, packets, Array(HITS).fill(velocity(PUSHED)));
    const answer = await doctor(stage);
    report.check(`${name}, one warning names it`, warnings().length === 1, warnings().join('\n') || 'none');
    for (const remedy of remedies) {
      report.hasLine(`${name}, the warning names a module`, warnings(), remedy);
    }
    report.hasLine(`${name}, kb doctor`, answer, new RegExp(name));
  }
}
