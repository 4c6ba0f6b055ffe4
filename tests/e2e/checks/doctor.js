// /kb doctor names the hook and counts the hits, and /kb why explains the last hit correctly.

import { useConfig } from '../harness/config.js';
import { ifServerHas } from '../harness/traits.js';
import { why } from './diagnosis.js';
import { EXTREME_CONFIG } from './extreme-profile.js';
import { blast, hitWith, VELOCITY } from './foreign-scenes.js';
import { clicks, hit, WINDOW } from './scenes.js';
import { unchargedSprintHit } from './special-scenes.js';

const HOOK = /Hook: /;
const HITS = 3;
const GUESSES = /current|lava|fork's formula/;

export const doctor = (stage) => stage.wholeAnswer('kb doctor', HOOK);

const withoutPrefix = (lines) => lines.map((line) => line.replace(/^\[.*?\]:/, ''));
const numbersIn = (lines) => withoutPrefix(lines).join(' ').replaceAll(/(?<=\d),(?=\d)/g, '').match(/\d+/g) ?? [];

async function checkCounts(stage, report) {
  const before = await doctor(stage);
  report.hasLine('kb doctor, the hook', before, HOOK);
  const start = stage.server.lines.length;
  for (let count = 0; count < HITS; count++) {
    await hit(stage);
  }
  const after = await doctor(stage);
  const counted = numbersIn(before).some((count) => numbersIn(after).includes(String(Number(count) + HITS)));
  report.check(`kb doctor counts ${HITS} more hits`, counted, withoutPrefix(after).join(' |'));
  report.hasNoLine('hits that get their profile, warnings', stage.server.lines.slice(start), /WARN.*NativeKB/);
}

async function checkSprinting(stage, report) {
  const hitLine = async () => (await why(stage)).filter((line) => /Hit: /.test(line));
  const plainHit = /Hit: (?!.*(?<!not )sprinting)/;
  await hit(stage, { sprint: true });
  report.hasLine('kb why, a sprint hit', await hitLine(), /(?<!not )sprinting/);

  await stage.advanceTo(WINDOW);
  await stage.attacker.attack(stage.victim);
  await stage.finish();
  report.hasLine('kb why, a hit whose sprint was spent', await hitLine(), plainHit);

  const name = 'kb why, an uncharged sprint hit';
  await ifServerHas('modernCombat', { stage, report, name }, async () => {
    await unchargedSprintHit(stage);
    report.hasLine(name, await hitLine(), plainHit);
  });
}

async function checkCauses(stage, report) {
  for (const [what, rule, cause] of [
    ['a cancelled velocity', `on-every Probe ${VELOCITY} NORMAL cancel`, /cancelled/],
    ['a changed velocity', `on-every Probe ${VELOCITY} NORMAL set-event 1 1 0`, /changed/],
  ]) {
    await hitWith(stage, rule);
    await stage.finish();
    const answer = await why(stage);
    await stage.probe('clear-lasting-rules');
    report.hasLine(`kb why, ${what}`, answer, cause);
    report.hasNoLine(`kb why, ${what}, other causes`, answer, GUESSES);
  }
}

async function checkLatestHit(stage, report) {
  await clicks(stage, [0]);
  await blast(stage);
  await stage.finish();
  report.hasLine('kb why, after a blast', await why(stage), /explosion|blast|TNT/i);

  const name = 'kb why, after a sweep';
  await ifServerHas('modernCombat', { stage, report, name }, async () => {
    await hit(stage);
    const [bot] = await stage.join('Target');
    await stage.arrange({ victim: bot, bystander: { bot: stage.victim, east: 1 } });
    await stage.equip('give-sword Attacker 0');
    await stage.attacker.attack(bot);
    await stage.finish();
    report.hasLine(name, await why(stage), /sweep/i);
  });
}

export async function checkDoctor(stage, report) {
  report.hasLine('the console names the hook at the start', stage.server.lines, /\[NativeKB\].*Hook: /);
  await useConfig(stage, EXTREME_CONFIG);
  await checkCounts(stage, report);
  await checkSprinting(stage, report);
  await checkCauses(stage, report);
  await checkLatestHit(stage, report);
}
