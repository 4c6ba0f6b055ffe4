// A profile so far from vanilla that any leak of it shows, and what its formula gives.

export const EXTREME_CONFIG = `default-profile: extreme
profiles:
  extreme:
    horizontal: 2
    vertical: 1
    horizontal-extra: 1
    vertical-extra: 0.25
    vertical-limit: 1.5
    friction: 4
`;
export const EXTREME_VALUES = {
  horizontal: 2,
  vertical: 1,
  horizontalExtra: 1,
  verticalExtra: 0.25,
  limit: 1.5,
  friction: 4,
};

/** On a standing victim, whose vertical velocity is -0.0784: (0, -0.0784 / 4 + 1, 2). */
export const EXTREME_HIT = [0, 7843, 16000];
export const EXTREME_SPRINT_HIT = [0, 9843, 24000];
/** On a victim at (1, 1, 0): (1 / 4, 1 / 4 + 1, 2). */
export const EXTREME_HIT_AFTER_PUSH = [2000, 10000, 16000];
/** EXTREME_HIT after one physics step from the ground: (0, (0.9804 - 0.08) * 0.98, 2 * 0.6 * 0.91). */
export const EXTREME_HIT_DECAYED = [0, 7059, 8736];
