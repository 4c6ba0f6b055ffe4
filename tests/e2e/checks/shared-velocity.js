// Scenes in which both the profile and another plugin have a part.

import { useConfig } from '../harness/config.js';
import { areExpectedPackets, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { PROBE_DONE } from '../harness/stage.js';
import { EXTREME_CONFIG, extremeHit } from './extreme-profile.js';
import { PUSH, PUSHED } from './foreign-scenes.js';
import { packetOf, stepped, stockHit } from './formulas.js';

const DAMAGE = 'damage Victim Attacker';
/** WindSpigot's own formula loses its push on a moving victim who is exactly along an axis. */
const OFF_AXIS = { aside: 0.5, distance: 2 };

const hitAfter = (request) => async (stage) => {
  await stage.arrange(OFF_AXIS);
  await stage.probe(request);
  await stage.attacker.attack(stage.victim);
  // 1.12 runs a tick's tasks before its clicks, and the others after them.
  return withoutTicks(await stage.finish());
};

/** The attacker sprints, so a second stage would show. */
const pluginDamage = (cause) => async (stage) => {
  await stage.arrange();
  await stage.attacker.startSprinting();
  await stage.tick();
  stage.startClock();
  await cause(stage);
  return stage.finish();
};

/** The console is read on a thread of its own, so the tick is not ours to choose. */
async function damageFromConsole(stage) {
  const play = pluginDamage(() => stage.typeInConsole(`probe ${DAMAGE}`, PROBE_DONE));
  return withoutTicks(await play(stage));
}

/** 1.7 handles a command after it has sent the tick's pushes. */
async function damageFromChat(stage) {
  const packets = await pluginDamage(() => stage.attacker.say(`/probe ${DAMAGE}`))(stage);
  return stage.server.kind.tickAfterClick === 0 ? packets : withoutTicks(packets);
}

const plain = (hitFor) => [packetOf(hitFor({}))];
const away = [OFF_AXIS.aside, OFF_AXIS.distance];
const afterPush = (hitFor) => [packetOf(hitFor({ away, before: [1, 1, 0] }))];

/** `expect` takes the active formula, and returns the packets. */
const SCENES = [
  { name: 'push before the hit is its input', needs: 'deferredPush', play: hitAfter(PUSH), expect: afterPush },
  {
    name: 'push in the damage event is its input',
    needs: 'deferredPush',
    play: hitAfter(`on-damage NORMAL ${PUSH}`),
    expect: afterPush,
  },
  {
    name: 'push from a task after the hit is a second packet',
    play: hitAfter(`on-damage NORMAL task Victim ${PUSH}`),
    expect: (hitFor) => [packetOf(hitFor({ away })), PUSHED],
  },
  {
    name: 'damage(1, attacker) from a task',
    play: pluginDamage((stage) => stage.probe(`task Victim ${DAMAGE}`)),
    expect: plain,
    isAmongMoves: true,
  },
  {
    name: 'damage(1, attacker) from a task, and then a push',
    needs: 'deferredPush',
    play: pluginDamage((stage) => stage.probe(`task Victim ${DAMAGE} ${PUSH}`)),
    expect: () => [PUSHED],
  },
  {
    name: "damage(1, attacker) from a player's command",
    play: damageFromChat,
    isAmongMoves: true,
    expect: plain,
    mayStep: true,
  },
  {
    name: 'damage(1, attacker) from the console',
    needs: 'mainThread',
    play: damageFromConsole,
    expect: plain,
    mayStep: true,
  },
];

async function playAll(stage, report, label, hitFor, tickAmongMoves = 0) {
  for (const { name: scene, needs, play, expect, mayStep, isAmongMoves } of SCENES) {
    const name = `${label}, ${scene}`;
    await ifServerHas(needs, { stage, report, name }, async () => {
      const seen = await play(stage);
      // After a command on an old server, the victim's physics may take a step before the velocity is sent.
      const afterStep = [velocity(packetOf(stepped(hitFor({}))))];
      const hasStepped = mayStep && stage.server.kind.tickOrder === 'legacy' && areExpectedPackets(seen, afterStep);
      const when = { tick: isAmongMoves ? tickAmongMoves : 0 };
      report.packets(name, seen, hasStepped ? afterStep : expect(hitFor).map((vector) => velocity(vector, when)));
    });
  }
}

export function checkSharedVelocitiesBare(stage, report) {
  const name = 'bare server';
  return ifServerHas('stockFormula', { stage, report, name: `${name}, shared pushes` },
    () => playAll(stage, report, name, (inputs) => stockHit(stage.server.kind, inputs)));
}

/** On Folia a player's move can follow a task, so a profile's push for damage in that task waits for the next tick. */
export const tickOfPluginDamage = (stage) => (stage.server.kind.has.regions ? 1 : 0);

export async function checkSharedVelocities(stage, report) {
  await useConfig(stage, EXTREME_CONFIG);
  await playAll(stage, report, 'extreme', extremeHit, tickOfPluginDamage(stage));
}
