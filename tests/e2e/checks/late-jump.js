// On Folia, a jump whose packet arrives just after the plugin has queued the task that writes the push.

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

/** The probe does `onJump` in the jump's event, and `afterJump` in a task behind the jump's packet. */
const SCENES = [
  { name: 'standing' },
  { name: 'sprinting', sprints: true },
  { name: 'another plugin pushes in its event', onJump: PUSH, push: OTHER_PUSH },
  { name: 'another plugin pushes after it', afterJump: PUSH, push: OTHER_PUSH },
];

export async function checkLateJumps(stage, report) {
  const { victim } = stage;
  await useConfig(stage, TABLE_CONFIG);
  for (const { name, sprints, onJump = 'nothing', afterJump, push } of SCENES) {
    await stage.arrange();
    if (sprints) {
      await victim.startSprinting();
    }
    // The scene fails if this event never fires.
    await stage.probe(`on-event ${JUMP_EVENT} NORMAL ${onJump}`);
    await stage.probe('launch Attacker ARROW 0 0 3');
    await stage.tickUntil(() => stage.lastHit(victim));
    const hit = await stage.lastHit(victim);
    await stage.probe('hold-after-region-tasks Victim');
    await stage.tick();
    victim.moveTo({ y: FLOOR + JUMP_HEIGHT, onGround: false });
    await victim.sendMovement();
    if (afterJump) {
      await stage.probe(`task Victim ${afterJump}`);
    }
    const expected = [velocity(packetOf(push ?? tableHit(hit)))];
    report.packets(`late jump, ${name}`, withoutTicks(await stage.finish()), expected);
  }
}
