// A profile so far from vanilla that any leak of it shows, and what its formula gives.

import { vanillaHit } from './formulas.js';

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
const EXTREME_VALUES = {
  horizontal: 2,
  vertical: 1,
  horizontalExtra: 1,
  verticalExtra: 0.25,
  limit: 1.5,
  friction: 4,
};

export const extremeHit = (inputs) => vanillaHit(inputs, EXTREME_VALUES);

/** On a standing victim, whose vertical velocity is -0.0784: (0, -0.0784 / 4 + 1, 2). */
export const EXTREME_HIT = [0, 7843, 16000];
export const EXTREME_SPRINT_HIT = [0, 9843, 24000];
