// Compares the round that had the plugin with its control.

import { DUELS, HIDDEN_MOVE_FLAG } from './duels.js';

/** Below these, a duel without flags would prove nothing. Grim checks only the moves that report a position. */
const MAX_MOVES_PER_HIT = 100;
const MIN_CHECKED_SHARE = 0.5;
const KNOCKBACK_CHECK = 'AntiKB';
const EXCEPTION = /Could not pass event|Error occurred|Exception\b|^\s+at /;

const count = (flags, check) => flags.filter((flag) => flag === check).length;

function describe({ hits, checkedMoves, flags }) {
  const counts = [...new Set(flags)].sort().map((check) => `${count(flags, check)} ${check}`);
  return `${hits} hits, ${checkedMoves} moves checked, flags: ${counts.join(', ') || 'none'}`;
}

const describeBoth = (tested, control) => `${describe(tested)}; control: ${describe(control)}`;

const wasBusy = ({ hits, playedMoves, checkedMoves }) =>
  hits * MAX_MOVES_PER_HIT >= playedMoves && checkedMoves >= MIN_CHECKED_SHARE * playedMoves;

/** `provoked` has the flags that the control's dummy drew. Those from a hidden move explain their like in any duel. */
function judgeFlags(duel, tested, control, provoked, report) {
  const isExplained = (check) => count(tested.flags, check) <= count(control.flags, check)
    || (check === HIDDEN_MOVE_FLAG && provoked.includes(check));
  report.check(`${duel.name}, no flag that the control does not explain`, tested.flags.every(isExplained),
    describeBoth(tested, control));
}

function judgeFight(duel, tested, control, report) {
  report.check(`${duel.name}, enough hits and all by the profile`,
    wasBusy(tested) && wasBusy(control) && tested.profileHits === tested.hits,
    `${tested.profileHits} of ${tested.hits}`);
  if (duel.pingMs) {
    report.check(`${duel.name}, compensation at work`, tested.compensatedSamples > 0,
      `in ${tested.compensatedSamples} answers of /kb why`);
  }
}

/** Takes what Round.play() returned for each. */
export function judge(testedRound, controlRound, report) {
  const provoked = controlRound.results[DUELS.findIndex(({ isDummy }) => isDummy)].flags;
  DUELS.forEach((duel, index) => {
    const [tested, control] = [testedRound.results[index], controlRound.results[index]];
    if (duel.hasCheat) {
      report.check(`${duel.name}, flagged for ignoring knockback`,
        tested.profileHits > 0 && tested.flags.includes(KNOCKBACK_CHECK), describeBoth(tested, control));
      return;
    }
    judgeFlags(duel, tested, control, provoked, report);
    if (!duel.isDummy) {
      judgeFight(duel, tested, control, report);
    }
  });
  report.hasNoLine('exceptions in the console', [...controlRound.lines, ...testedRound.lines], EXCEPTION);
}
