// Knockback resistance under each of a profile's rules.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { EXTREME_CONFIG, EXTREME_SPRINT_HIT, extremeHit } from './extreme-profile.js';
import { ARROW, PUSH, PUSHED } from './foreign-scenes.js';
import { modernHit, packetOf, stepped } from './formulas.js';
import { AT_REST, NETHERITE_SPRINT_HIT, strike, WINDOW } from './scenes.js';
import { fullNetherite, shot } from './special-scenes.js';

const PAD_TICK = 20;
const NETHERITE = 4 * Math.fround(0.1);

/** The share of the push and of the lift that each rule leaves. On 1.8, `game` is a chance instead. */
const SHARES = {
  'game': (resistance) => [1 - resistance, 1],
  'scale': (resistance) => [1 - resistance, 1],
  'scale-all': (resistance) => [1 - resistance, 1 - resistance],
  'ignore': () => [1, 1],
};

function resisted(rule, resistance, tick = 0) {
  const [push, lift] = SHARES[rule](resistance);
  const [x, y, z] = extremeHit({ level: 1 });
  return velocity(packetOf([x * push, y * lift, z * push]), { tick });
}

const useRule = (stage, rule) => useConfig(stage, `${EXTREME_CONFIG}    resistance: ${rule}\n`);

async function hitResistantVictim(stage, request) {
  await stage.arrange();
  await stage.equip('give-resistance Victim');
  if (request) {
    await stage.probe(request);
  }
  await strike(stage, { sprint: true });
}

/** Under `game`, full resistance stops the lift too, but some servers still send the victim's own velocity. */
export async function recordFullResistance(stage) {
  await stage.arrange({ gear: 'give-resistance Victim' });
  await strike(stage);
  return (await stage.finish()).length > 0 ? [velocity(AT_REST)] : [];
}

async function checkFullResistance(stage, report, rule, unmoved) {
  const name = `resistance 1, ${rule}`;
  const hit = rule === 'game' ? unmoved : [resisted(rule, 1, stage.server.kind.tickAfterClick)];
  await hitResistantVictim(stage);
  await stage.advanceTo(PAD_TICK);
  await stage.probe(`task Victim ${PUSH}`);
  const pad = velocity(PUSHED, { tick: PAD_TICK });
  report.packets(`${name}, and a later launch pad`, await stage.finish(), [...hit, pad]);
  if (rule === 'game') {
    await hitResistantVictim(stage, `on-damage NORMAL task Victim ${PUSH}`);
    report.packets(`${name}, and a launch pad at once`, withoutTicks(await stage.finish()), [...hit, velocity(PUSHED)]);
  }
}

/** The server's own hit on the same armour shows that ignoring it took nothing off. */
async function checkArmourIsKept(stage, report, name) {
  await useRule(stage, 'ignore');
  const ignored = await fullNetherite(stage);
  await useConfig(stage, 'default-profile: server\n');
  await stage.tick(WINDOW);
  stage.startClock();
  await strike(stage, { sprint: true });
  const expected = [velocity(EXTREME_SPRINT_HIT), velocity(NETHERITE_SPRINT_HIT)];
  report.packets(name, [...ignored, ...(await stage.finish())], expected);
}

/** The game's own figures are 0.1310 along the ground and 0.1184 up. */
async function checkArrowOnArmour(stage, report, name) {
  const expected = [velocity(packetOf(stepped(modernHit({ resistance: NETHERITE }))))];
  for (const profile of ['server', 'modern']) {
    await useConfig(stage, `default-profile: ${profile}\n`);
    const packets = await shot(ARROW, { gear: 'give-armour Victim NETHERITE' })(stage);
    report.packets(`${name}, ${profile}`, withoutTicks(packets), expected);
  }
}

export async function checkResistance(stage, report, unmoved) {
  for (const rule of Object.keys(SHARES)) {
    await useRule(stage, rule);
    await checkFullResistance(stage, report, rule, unmoved);
    const name = `full netherite, ${rule}`;
    await ifServerHas('NETHERITE_HELMET', { stage, report, name }, async () => {
      report.packets(name, await fullNetherite(stage), [resisted(rule, NETHERITE)]);
    });
  }
  const name = "full netherite, ignored and then the server's";
  await ifServerHas('NETHERITE_HELMET', { stage, report, name }, () => checkArmourIsKept(stage, report, name));
  const arrow = 'an arrow on full netherite';
  await ifServerHas('NETHERITE_HELMET', { stage, report, name: arrow },
    () => checkArrowOnArmour(stage, report, arrow));
}
