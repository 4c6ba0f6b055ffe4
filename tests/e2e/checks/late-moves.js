// On Folia, a move whose packet arrives just after the plugin has queued the task that writes the push.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { FLOOR } from '../harness/stage.js';
import { packetOf } from './formulas.js';
import { TABLE_CONFIG, tableHit } from './hit-kinds.js';

const JUMP_EVENT = 'com.destroystokyo.paper.event.player.PlayerJumpEvent';
const JUMP_HEIGHT = 0.42;
/** Stronger than a jump, which therefore adds nothing to it. */
const OTHER_PUSH = [0.25, 0.5, 0.125];
const PUSH = `push Victim ${OTHER_PUSH.join(' ')}`;

const JUMP = { y: FLOOR + JUMP_HEIGHT, onGround: false };

/**
 * The victim's late `move` is a jump unless given. The probe does `onJump` in the jump's event, and `afterJump` in a
 * task behind the jump's packet. `place` has options of Stage.arrange().
 */
const SCENES = [
  { name: 'jump, standing' },
  { name: 'jump, sprinting', sprints: true },
  { name: 'jump, another plugin pushes in its event', onJump: PUSH, push: OTHER_PUSH },
  { name: 'jump, another plugin pushes after it', afterJump: PUSH, push: OTHER_PUSH },
  {
    // The server tries the longer axis first, so it runs into the corner that the client has stepped around.
    name: 'collision',
    place: { x: 8.72, z: 8.69, scenery: `lay-block world 9 ${FLOOR} 9 0 stone` },
    move: { x: 8.69, z: 8.75 },
  },
  { name: 'step in a cobweb', place: { scenery: `lay-block world 8 ${FLOOR} 8 0 cobweb` }, move: { z: 8.52 } },
];

export async function checkLateMoves(stage, report) {
  const { victim } = stage;
  await useConfig(stage, TABLE_CONFIG);
  for (const { name, place = {}, move = JUMP, sprints, onJump = 'nothing', afterJump, push } of SCENES) {
    await stage.arrange(place);
    if (sprints) {
      await victim.startSprinting();
    }
    if (move === JUMP) {
      // The scene fails if this event never fires.
      await stage.probe(`on-event ${JUMP_EVENT} NORMAL ${onJump}`);
    }
    await stage.probe('launch Attacker ARROW 0 0 3');
    await stage.tickUntil(() => stage.lastHit(victim));
    const hit = await stage.lastHit(victim);
    await stage.probe('hold-after-region-tasks Victim');
    // A cobweb stops only the first move of a tick.
    await (move === JUMP ? stage.tick() : stage.tickWithoutClients());
    victim.moveTo(move);
    await victim.sendMovement();
    if (afterJump) {
      await stage.probe(`task Victim ${afterJump}`);
    }
    const expected = [velocity(packetOf(push ?? tableHit(hit)))];
    report.packets(`late ${name}`, withoutTicks(await stage.finish()), expected);
  }
}
