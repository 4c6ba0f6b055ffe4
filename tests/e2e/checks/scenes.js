// Scenes and figures that several checks share. A scene takes a stage and returns the packets that the bots received.

// Worked values: a standing victim, two blocks straight ahead.
export const VANILLA_HIT = [0, 2886, 3200];
export const VANILLA_SPRINT_HIT = [0, 3686, 7200];
export const MODERN_SPRINT_HIT = [0, 3200, 5600];
export const NETHERITE_SPRINT_HIT = [0, 3200, 3359];
/** VANILLA_HIT after one physics step from the ground. */
export const VANILLA_HIT_DECAYED = [0, 2201, 1747];
/** A standing player's own velocity. */
export const AT_REST = [0, -627, 0];
export const MMC_HIT = [0, 2897, 4240];
export const MMC_SPRINT_HIT = [0, 2897, 7067];

/** The packets of a plain hit on this server without the plugin. */
export const serversHit = (stage, { tick = 0, to = 'Victim' } = {}) =>
  stage.server.kind.plainHit.map((packet) => packet.replace('t0 Victim', `t${tick} ${to}`));

/** Ticks from one full hit to the earliest next. */
export const WINDOW = 10;

/** One hit. Options are `sprint`, `knockback` (an enchantment level), and those of Stage.arrange(). */
export async function hit(stage, { sprint, knockback, ...placement } = {}) {
  await stage.arrange(placement);
  await strike(stage, { sprint, knockback });
  return stage.finish();
}

/** The attacker's part in a scene that is under way. */
export async function strike(stage, { sprint = false, knockback = 0 } = {}) {
  if (knockback > 0) {
    await stage.equip(`give-sword Attacker ${knockback}`);
  }
  if (sprint) {
    await stage.attacker.startSprinting();
  }
  await stage.attacker.attack(stage.victim);
}

export const upTo = (last) => Array.from({ length: last + 1 }, (_, tick) => tick);

/** A click in each of the given ticks, and time for a late hit to show. */
export async function clicks(stage, ticks, placement = {}) {
  await stage.arrange(placement);
  for (const tick of ticks) {
    await stage.advanceTo(tick);
    await stage.attacker.attack(stage.victim);
  }
  await stage.tick(WINDOW);
  return stage.finish();
}

/** The usual pair fights at one place, and a pair that joins for this scene at another. */
export async function twoFightsInOneTick(stage, place, otherPlace) {
  const [attacker, victim] = await stage.join('OtherAttacker', 'OtherVictim');
  await stage.arrange(place, { attacker, victim, ...otherPlace });
  await stage.attacker.attack(stage.victim);
  await attacker.attack(victim);
  const packets = await stage.finish();
  await stage.leave(attacker, victim);
  return packets;
}
