// Every kind of hit that a profile covers, and a profile under which none of them is the server's own.

import { FLOOR } from '../harness/stage.js';
import { vanillaHit, withGolemLift, withPunch } from './formulas.js';

// No sum of these is near the edge between two packets. 1.12 pushes with thrown things only if they have a value.
export const TABLE_CONFIG = `default-profile: table
profiles:
  table:
    horizontal: 0.8013
    vertical: 0.3108
    horizontal-extra: 0.3013
    vertical-extra: 0.0613
    vertical-limit: 0.4508
    projectile-horizontal: 0.8013
    resistance: ignore
`;
const VALUES = { horizontal: 0.8013, vertical: 0.3108, horizontalExtra: 0.3013, verticalExtra: 0.0613, limit: 0.4508 };

/** `hit` is what Stage.lastHit() returns. */
export const tableHit = (hit, level = 0) => vanillaHit({ ...hit, level }, VALUES);

const MACE_FALL = [4, 2.5, 1];
/** An iron spear is lowered for this long before a charge hurts, which it does from 0.26 blocks a tick. */
const SPEAR_DELAY = 12;
const CHARGE_SPEED = 0.3;

const atOnce = (action) => (scene, tick) => tick === 0 && action(scene);
const click = atOnce(({ attacker, victim }) => attacker.attack(victim));
const holding = (item) => (attacker) => `give ${attacker} ${item}`;

/** A level shot at a player. `drop` aims it at a smaller victim. */
const launch = (type, speed) => atOnce(({ stage, attacker, drop = 0 }) =>
  stage.probe(`launch ${attacker.name} ${type ?? stage.server.kind.hookType} 0 ${-drop * speed} ${speed}`));

/** The mob stands just clear of the victim, and strikes when it chooses to. */
const mob = (type, gap) => ({
  isMob: true,
  distance: 6,
  act: atOnce(({ stage, victim, x, z, aside = 0 }) =>
    stage.probe(`spawn-attacker ${type} world ${x - aside} ${FLOOR} ${z - gap} 0 ${victim.name}`)),
});

// The game pushes along the spear, and a profile away from the attacker, so here the two are the same.
const SPEAR = { needs: 'IRON_SPEAR', gear: holding('IRON_SPEAR'), aside: 0 };

/**
 * `act(scene, tick)` is called before each tick until the hit lands. `gear` takes the attacker's name. `expect` takes
 * the hit's inputs, and is the first stage unless given. The rest are options of Stage.arrange().
 */
export const HIT_KINDS = [
  { name: 'plain', act: click, onMobs: true },
  {
    name: 'sprint',
    act: atOnce(({ attacker, victim }) => attacker.startSprinting().then(() => attacker.attack(victim))),
    expect: (hit) => tableHit(hit, 1),
    onMobs: true,
  },
  {
    name: 'Knockback II',
    gear: (attacker) => `give-weapon ${attacker} STICK 2`,
    act: click,
    expect: (hit) => tableHit(hit, 2),
    onMobs: true,
  },
  {
    name: 'attack_knockback 2',
    needs: 'playerKnockbackAttribute',
    gear: (attacker) => `set-attribute ${attacker} attack_knockback 2`,
    act: click,
    expect: (hit) => tableHit(hit, 2),
    onMobs: true,
  },
  { name: 'spear jab', ...SPEAR, distance: 3, act: atOnce(({ attacker }) => attacker.stab()) },
  {
    name: 'spear charge',
    ...SPEAR,
    // Out of reach, as a spear that touches a victim too slowly cannot hit them for ten ticks.
    distance: 5.5,
    act: ({ attacker }, tick) =>
      tick === 0 ? attacker.useItem() : tick > SPEAR_DELAY && attacker.moveBy({ z: CHARGE_SPEED }),
  },
  {
    name: 'mace smash',
    needs: 'MACE',
    gear: holding('MACE'),
    act: ({ attacker, victim }, tick) => tick < MACE_FALL.length
      ? attacker.moveTo({ y: FLOOR + MACE_FALL[tick], onGround: false })
      : tick === MACE_FALL.length && attacker.attack(victim),
  },
  { name: 'arrow', act: launch('ARROW', 3), onMobs: true },
  {
    name: 'Punch II',
    act: atOnce(({ stage, attacker, drop = 0 }) =>
      stage.probe(`launch-punch-arrow ${attacker.name} 2 0 ${-drop * 3} 3`)),
    expect: (hit) => withPunch(tableHit(hit), 2, hit.flight),
    onMobs: true,
  },
  { name: 'trident', needs: 'TRIDENT', act: launch('TRIDENT', 2.5), onMobs: true },
  { name: 'snowball', act: launch('SNOWBALL', 1.5), onMobs: true },
  { name: 'egg', act: launch('EGG', 1.5), onMobs: true },
  { name: 'pearl', act: launch('ENDER_PEARL', 1.5) },
  { name: 'rod', gear: holding('FISHING_ROD'), act: launch(undefined, 1.5) },
  { name: 'zombie', ...mob('ZOMBIE', 1.1) },
  { name: 'iron golem', ...mob('IRON_GOLEM', 1.3), expect: (hit) => withGolemLift(tableHit(hit)) },
  { name: 'hoglin', needs: 'HOGLIN', ...mob('HOGLIN', 1.3) },
  { name: 'ravager', needs: 'RAVAGER', ...mob('RAVAGER', 1.55) },
];
