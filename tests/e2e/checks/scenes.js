// Scenes and figures that several checks share. A scene takes a stage and returns the packets that the bots received.

// Worked values: a standing victim, two blocks straight ahead.
export const VANILLA_HIT = [0, 2886, 3200];
export const VANILLA_SPRINT_HIT = [0, 3686, 7200];
export const MMC_HIT = [0, 2897, 4240];
export const MMC_SPRINT_HIT = [0, 2897, 7067];

/** Ticks from one full hit to the earliest next. */
export const WINDOW = 10;

/** One hit. Options are `sprint`, `knockback` (an enchantment level), and those of Stage.arrange(). */
export async function hit(stage, { sprint = false, knockback = 0, ...placement } = {}) {
  await stage.arrange(placement);
  if (knockback > 0) {
    await stage.equip(`give-sword Attacker ${knockback}`);
  }
  if (sprint) {
    await stage.attacker.startSprinting();
  }
  await stage.attacker.attack(stage.victim);
  return stage.finish();
}

/** A click in each of the given ticks, and time for a late hit to show. */
export async function clicks(stage, ticks) {
  await stage.arrange();
  for (const tick of ticks) {
    await stage.advanceTo(tick);
    await stage.attacker.attack(stage.victim);
  }
  await stage.tick(WINDOW);
  return stage.finish();
}
