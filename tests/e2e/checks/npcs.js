// Practice bots: players who never joined, as victims and as attackers.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { FLOOR, FULL_HEALTH } from '../harness/stage.js';
import { ARROW } from './foreign-scenes.js';
import { packetOf, vanillaHit } from './formulas.js';
import { upTo } from './scenes.js';

const PIT = { x: 25.5, z: 25.5 };
const CONFIG = `default-profile: server
profiles:
  pit: {horizontal: 0.7013, vertical: 0.3108, hit-delay: 4}
  given: {horizontal: 1.2013, vertical: 0.2108}
arenas:
  pit:
    world: world
    region: {from: [20, 0, 20], to: [30, 128, 30]}
    profile: pit
`;
const PIT_VALUES = { horizontal: 0.7013, vertical: 0.3108 };
const GIVEN_VALUES = { horizontal: 1.2013, vertical: 0.2108 };

/** The NPC takes the place of one of the usual pair in the pit, who stands well aside. */
async function arrangeWithNpc(stage, role) {
  await stage.arrange(PIT);
  const z = role === 'Victim' ? PIT.z : PIT.z - 2;
  await stage.probe(`place ${role} world 8.5 ${FLOOR} 8.5 0`);
  const entityId = Number(await stage.probe(`spawn-npc Npc world ${PIT.x} ${FLOOR} ${z} 0`));
  await stage.tick(2);
  await stage.probe('set-timer Npc 0 recharge Npc');
  stage.startClock();
  return { entityId };
}

async function checkPush(stage, report, name, { request, strike, level = 0, values = PIT_VALUES }) {
  const npc = await arrangeWithNpc(stage, 'Victim');
  if (request) {
    await stage.probe(request);
  }
  await strike?.(npc);
  await stage.finish();
  const hit = await stage.lastHit(npc);
  const pushed = (await stage.probe('get-velocity Npc')).split(',').map(Number);
  const asPacket = (vector) => [velocity(packetOf(vector), { to: 'Npc' })];
  report.packets(name, asPacket(pushed), hit ? asPacket(vanillaHit({ ...hit, level }, values)) : ['a damage event']);
}

async function checkHitDelay(stage, report) {
  const npc = await arrangeWithNpc(stage, 'Victim');
  for (const tick of upTo(6)) {
    await stage.advanceTo(tick);
    await stage.probe('recharge Attacker');
    await stage.attacker.attack(npc);
  }
  await stage.finish();
  const landed = FULL_HEALTH - Number(await stage.probe('get-health Npc'));
  report.equal('NPC victim, hit-delay 4, hits from a click in ticks 0 to 6', landed, 4);
}

async function checkAttacker(stage, report, name, request, level) {
  await arrangeWithNpc(stage, 'Attacker');
  await stage.probe(`task Victim ${request}`);
  const expected = [velocity(packetOf(vanillaHit({ level }, PIT_VALUES)))];
  report.packets(`NPC attacker, ${name}`, withoutTicks(await stage.finish()), expected);
}

export async function checkNpcs(stage, report) {
  await useConfig(stage, CONFIG);
  const click = (npc) => stage.attacker.attack(npc);
  const sprintClick = (npc) => stage.attacker.startSprinting().then(() => click(npc));
  await checkPush(stage, report, "NPC victim, the arena's profile", { strike: click });
  await checkPush(stage, report, 'NPC victim, a sprint hit', { strike: sprintClick, level: 1 });
  await checkPush(stage, report, 'NPC victim, an arrow', { request: ARROW });
  await checkPush(stage, report, 'NPC victim, an assigned profile',
    { request: 'assign Npc given', strike: click, values: GIVEN_VALUES });
  await checkHitDelay(stage, report);

  await checkAttacker(stage, report, 'a plain hit', 'attack Npc Victim', 0);
  await checkAttacker(stage, report, 'a sprint hit', 'set-sprinting Npc attack Npc Victim', 1);
  await checkAttacker(stage, report, 'Knockback II', 'give-weapon Npc STICK 2 attack Npc Victim', 2);
  await checkAttacker(stage, report, 'an arrow', 'launch Npc ARROW 0 0 3', 0);
}
