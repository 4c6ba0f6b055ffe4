// Scenes in which both the profile and another plugin have a part.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/server-kinds.js';
import {
  EXTREME_CONFIG,
  EXTREME_HIT,
  EXTREME_HIT_AFTER_PUSH,
  EXTREME_HIT_DECAYED,
} from './extreme-profile.js';
import { PUSH, PUSHED } from './foreign-scenes.js';
import { VANILLA_HIT, VANILLA_HIT_DECAYED } from './scenes.js';

const DAMAGE = 'damage Victim Attacker';
const VANILLA_HIT_AFTER_PUSH = [4000, 3200, 3200];
const UNDECAYED = { bare: [VANILLA_HIT], extreme: [EXTREME_HIT] };

const hitAfter = (request) => async (stage) => {
  await stage.arrange();
  await stage.probe(request);
  await stage.attacker.attack(stage.victim);
  return stage.finish();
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
  const play = pluginDamage(() => stage.typeInConsole(`probe ${DAMAGE}`, /probe done/));
  return withoutTicks(await play(stage));
}

const SCENES = [
  {
    name: 'push before the hit is its input',
    play: hitAfter(PUSH),
    bare: [VANILLA_HIT_AFTER_PUSH],
    extreme: [EXTREME_HIT_AFTER_PUSH],
  },
  {
    name: 'push in the damage event is its input',
    play: hitAfter(`on-damage NORMAL ${PUSH}`),
    bare: [VANILLA_HIT_AFTER_PUSH],
    extreme: [EXTREME_HIT_AFTER_PUSH],
  },
  {
    name: 'push from a task after the hit is a second packet',
    play: hitAfter(`on-damage NORMAL task Victim ${PUSH}`),
    bare: [VANILLA_HIT, PUSHED],
    extreme: [EXTREME_HIT, PUSHED],
  },
  {
    name: 'a listener to the knockback event that changes nothing',
    needs: 'knockbackEvent',
    play: hitAfter('on-knockback NORMAL get-timer Victim'),
    bare: [VANILLA_HIT],
    extreme: [EXTREME_HIT],
  },
  {
    name: 'damage(1, attacker) from a task',
    play: pluginDamage((stage) => stage.probe(`task Victim ${DAMAGE}`)),
    bare: [VANILLA_HIT],
    extreme: [EXTREME_HIT],
  },
  // After a command on 1.8, the victim's movement packet runs a physics step before the velocity is sent.
  {
    name: "damage(1, attacker) from a player's command",
    play: pluginDamage((stage) => stage.attacker.say(`/probe ${DAMAGE}`)),
    bare: [VANILLA_HIT_DECAYED],
    extreme: [EXTREME_HIT_DECAYED],
    modern: UNDECAYED,
  },
  {
    name: 'damage(1, attacker) from the console',
    needs: 'consoleOnPlayers',
    play: damageFromConsole,
    bare: [VANILLA_HIT_DECAYED],
    extreme: [EXTREME_HIT_DECAYED],
    modern: UNDECAYED,
  },
];

async function playAll(stage, report, label, column) {
  for (const scene of SCENES) {
    const expected = (scene[stage.server.kind.combat] ?? scene)[column].map((vector) => velocity(vector));
    const name = `${label}, ${scene.name}`;
    await ifServerHas(scene.needs, { stage, report, name }, async () => {
      report.packets(name, await scene.play(stage), expected);
    });
  }
}

export function checkSharedVelocitiesBare(stage, report) {
  return playAll(stage, report, 'bare server', 'bare');
}

export async function checkSharedVelocities(stage, report) {
  await useConfig(stage, EXTREME_CONFIG);
  await playAll(stage, report, 'extreme', 'extreme');
}
