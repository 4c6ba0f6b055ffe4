// Another plugin can still change a hit that a profile covers. foreign-scenes.js has those that it cancels.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { ARROW, KNOCKBACK, PUSH } from './foreign-scenes.js';
import { packetOf, stepped } from './formulas.js';
import { TABLE_CONFIG, tableHit } from './hit-kinds.js';

const THEIRS = [1, 1, 0];
const SHARE = 0.9;
const TICK_END = 'com.destroystokyo.paper.event.server.ServerTickEndEvent';

const HITS = {
  click: (stage) => stage.attacker.attack(stage.victim),
  arrow: (stage) => stage.probe(ARROW),
  snowball: (stage) => stage.probe('launch Attacker SNOWBALL 0 0 2.5'),
};

/** A push before the hit has a packet of its own only where the server sends each push at once. */
const oursAfterTheirs = ({ ours, kind }) => (kind.pushesAtOnce ? [THEIRS, ours] : [ours]);
/** A click's push has left by the tick's end, and up to 1.13 a projectile's has too. */
const oursIfSent = ({ ours, kind, how }) => (how === 'click' || kind.tickOrder === 'legacy' ? [ours] : []);

/**
 * The probe is given `rule` before the hit, and `then` plays after the tick's clicks. `expect` takes the profile's
 * vector, the hit's inputs, `how` the victim was hit and the server's kind, and returns the vectors that are sent.
 */
const SCENES = [
  {
    name: "scales Bukkit's knockback event",
    needs: 'knockbackEvent',
    rule: `on-every Probe ${KNOCKBACK["Bukkit's"]} NORMAL scale-event FinalKnockback ${SHARE}`,
    expect: ({ ours }) => [ours.map((axis) => axis * SHARE)],
  },
  {
    name: "scales Paper's knockback event",
    needs: 'paperKnockbackEvent',
    rule: `on-every Probe ${KNOCKBACK["Paper's"]} NORMAL scale-event Knockback ${SHARE}`,
    expect: ({ ours, hit: { before } }) => [ours.map((axis, index) => before[index] + (axis - before[index]) * SHARE)],
  },
  { name: 'pushes in the damage event', rule: `on-damage NORMAL ${PUSH}`, expect: oursAfterTheirs },
  {
    name: "pushes in the projectile's hit event",
    hits: ['arrow', 'snowball'],
    rule: `on-projectile-hit NORMAL ${PUSH}`,
    // Up to 1.13 a snowball's event comes after the hit, and all others before it.
    expect: (scene) => (scene.how === 'snowball' && scene.kind.tickOrder === 'legacy'
      ? [THEIRS]
      : oursAfterTheirs(scene)),
  },
  {
    name: 'pushes from a task',
    rule: `on-damage NORMAL task Victim ${PUSH}`,
    expect: (scene) => [...oursIfSent(scene), THEIRS],
  },
  {
    name: "pushes at the tick's end",
    needs: 'tickEndEvent',
    rule: `on-event ${TICK_END} LOWEST ${PUSH}`,
    expect: (scene) => [...oursIfSent(scene), THEIRS],
  },
  {
    name: 'pushes in an unrelated event after the click',
    hits: ['click'],
    rule: `on-event org.bukkit.event.player.PlayerAnimationEvent NORMAL ${PUSH}`,
    then: (stage) => stage.attacker.swing(),
    // On 1.8 the victim's movement packet runs a step of physics first.
    expect: ({ ours, kind }) => [ours, kind.combat === 'legacy' && !kind.pushesAtOnce ? stepped(THEIRS) : THEIRS],
  },
  {
    name: 'pushes in the next tick',
    then: (stage) => stage.tick().then(() => stage.probe(`task Victim ${PUSH}`)),
    hits: ['click'],
    expect: ({ ours }) => [ours, THEIRS],
  },
  { name: 'edits the velocity event', rule: 'on-velocity NORMAL set-event 1 1 0', expect: () => [THEIRS] },
];

async function play(stage, report, name, { rule, then, expect }, how) {
  await stage.arrange();
  if (rule) {
    await stage.probe(rule);
  }
  await HITS[how](stage);
  await then?.(stage);
  const seen = withoutTicks(await stage.finish());
  await stage.probe('clear-lasting-rules');
  const hit = await stage.lastHit(stage.victim);
  const vectors = expect({ ours: tableHit(hit), hit, how, kind: stage.server.kind });
  report.packets(name, seen, vectors.map((vector) => velocity(packetOf(vector))));
}

export async function checkOtherPlugins(stage, report) {
  await useConfig(stage, TABLE_CONFIG);
  for (const scene of SCENES) {
    for (const how of scene.hits ?? Object.keys(HITS)) {
      const name = `another plugin ${scene.name}, ${how}`;
      await ifServerHas(scene.needs, { stage, report, name }, () => play(stage, report, name, scene, how));
    }
  }
}
