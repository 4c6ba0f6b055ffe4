// The duels, which are fought side by side. Each is fought with the plugin, and again without it as its control.

const COMBO_HIT_DELAY = 4;

/**
 * A client does not report a move of under 0.03 blocks, as at the top of a jump. If a push comes next, Grim 2.3.68
 * counts that move as part of the push, and gets the rest of the flight wrong, at times with its landing.
 */
export const HIDDEN_MOVE_CHECKS = ['Simulation', 'GroundSpoof'];
export const HIDDEN_MOVE_FLAG = `${HIDDEN_MOVE_CHECKS.join(' or ')} after an unreported move`;

export const CONFIG = `profiles:
  fast-combo:
    extends: vanilla
    horizontal: 0.3
    vertical: 0.3
    horizontal-extra: 0.3
    height-limit: 2
    hit-delay: ${COMBO_HIT_DELAY}
  compensated:
    extends: vanilla
    air-horizontal: 0.3
    air-vertical: 0.25
    ping-compensation: on
  compensated-combo:
    extends: fast-combo
    ping-compensation: on
`;

/**
 * `hitDelay` is what the control's players are given, to match the profile's. `pingMs` is a multiple of two ticks.
 * In a duel with `hasCheat`, the first player ignores knockback, and only that one is judged. The one with `isDummy`
 * has a single player, whom the server throws up, and pushes again at the top: see HIDDEN_MOVE_FLAG.
 */
export const DUELS = [
  { name: 'vanilla', profile: 'vanilla' },
  { name: 'mmc', profile: 'mmc' },
  { name: 'fast combo', profile: 'fast-combo', hitDelay: COMBO_HIT_DELAY },
  { name: 'compensated, 100 ms', profile: 'compensated', pingMs: 100 },
  { name: 'compensated, 200 ms', profile: 'compensated', pingMs: 200 },
  { name: 'compensated fast combo, 200 ms', profile: 'compensated-combo', hitDelay: COMBO_HIT_DELAY, pingMs: 200 },
  { name: 'cheat', profile: 'vanilla', hasCheat: true },
  { name: 'dummy', profile: 'server', isDummy: true },
];
