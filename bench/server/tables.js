// Prints the figures beside the targets.

import { MANY_RULES, ONE_RULE, PLUGINS } from './contenders.js';
import { IDLE_PLAYERS } from './scenes.js';
import { estimate, median } from './statistics.js';

const MAX_ATTACK_RATIO = 1.15;
const MAX_MOB_RATIO = 1.05;
const MAX_ADDED_BYTES = 1000;
const MAX_RULES_RATIO = 1.2;
const MAX_IDLE_RATIO = 1.01;

const hasTargets = (contender) => contender.plugin === PLUGINS.nativeKb;

const rangeText = ({ value, low, high }) => `${value.toFixed(3)} (${low.toFixed(3)}-${high.toFixed(3)})`;

/** "unclear" means that the target lies within the noise. */
function verdict({ low, high }, limit) {
  if (high <= limit) {
    return 'met';
  }
  return low > limit ? 'MISSED' : 'unclear';
}

/** `columns` maps each heading to a function from a contender, and its index, to its cell. */
function printTable(title, blocks, columns) {
  const cellsFor = (contender, index) => Object.values(columns).map((cell) => String(cell(contender, index)));
  const rows = [
    ['', ...Object.keys(columns)],
    ...[...blocks.keys()].map((contender, index) => [contender.name, ...cellsFor(contender, index)]),
  ];
  const widths = rows[0].map((heading, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(`\n${title}`);
  rows.forEach((row) => console.log(`  ${row.map(pad).join('  ')}`.trimEnd()));
}

/** Cells for the blocks of scenes.js. Each block is compared with the bare server's of the same round. */
function cellsOf(blocks) {
  const [bare] = blocks.values();
  const paired = (who, compare) => estimate(blocks.get(who).map((block, round) => compare(block, bare[round])));
  const ratio = (key, who) => paired(who, (block, other) => block[key] / other[key]);
  const added = (key, who) => paired(who, (block, other) => block[key] - other[key]);
  const notBare = (cell) => (who, index) => (index === 0 ? '' : cell(who));
  return {
    micros: (key) => (who) => (median(blocks.get(who).map((block) => block[key])) / 1000).toFixed(2),
    ratio: (key) => notBare((who) => rangeText(ratio(key, who))),
    added: (key) => notBare((who) => Math.round(added(key, who).value)),
    ratioVerdict: (key, limit) => (who) => (hasTargets(who) ? verdict(ratio(key, who), limit) : ''),
    addedVerdict: (key, limit) => (who) => (hasTargets(who) ? verdict(added(key, who), limit) : ''),
  };
}

/** Without a `maxRatio` there are no targets. */
function attackColumns(cells, maxRatio) {
  return {
    'µs': cells.micros('ns'),
    'over bare (95%)': cells.ratio('ns'),
    ...(maxRatio && { [`max ${maxRatio}`]: cells.ratioVerdict('ns', maxRatio) }),
    'bytes added': cells.added('bytes'),
    ...(maxRatio && { [`max ${MAX_ADDED_BYTES}`]: cells.addedVerdict('bytes', MAX_ADDED_BYTES) }),
  };
}

function printCostOfRules(blocks) {
  const [one, many] = [ONE_RULE, MANY_RULES].map((contender) => blocks.get(contender));
  if (many) {
    const ratio = estimate(many.map((block, round) => block.ns / one[round].ns));
    const target = `max ${MAX_RULES_RATIO}: ${verdict(ratio, MAX_RULES_RATIO)}`;
    console.log(`  1,000 rules over 1 rule: ${rangeText(ratio)}, ${target}`);
  }
}

function printAttacks(title, blocks, maxRatio) {
  const cells = cellsOf(blocks);
  printTable(title, blocks, { ...attackColumns(cells, maxRatio), 'network µs': cells.micros('networkNs') });
  printCostOfRules(blocks);
}

export function printHotLoop(blocks) {
  printAttacks('An attack, in a hot loop', blocks);
}

export function printHitEachTick(blocks, tasks) {
  const cells = cellsOf(blocks);
  printAttacks('An attack, at one hit a tick', blocks, MAX_ATTACK_RATIO);
  printTable('The whole tick of that hit, with any work that a plugin puts off', blocks, {
    'µs': cells.micros('tickNs'),
    'over bare (95%)': cells.ratio('tickNs'),
    'bytes added': cells.added('tickBytes'),
    'tasks for the hit': (who, index) => tasks[index],
  });
}

export function printMobHits(blocks) {
  printTable('A mob hits a mob, at one hit a tick', blocks, attackColumns(cellsOf(blocks), MAX_MOB_RATIO));
}

/** `few` and `many` are each contender's idle work with two players, and with all. */
export function printIdleTicks(blocks, { few, many }) {
  const cells = cellsOf(blocks);
  printTable(`A tick with ${IDLE_PLAYERS} walking players`, blocks, {
    'µs': cells.micros('ns'),
    'over bare (95%)': cells.ratio('ns'),
    [`max ${MAX_IDLE_RATIO}`]: cells.ratioVerdict('ns', MAX_IDLE_RATIO),
    'bytes added': cells.added('bytes'),
    'move listeners': (who, index) => many[index].moveListeners,
    [`tasks at 2 / ${IDLE_PLAYERS} players`]: (who, index) => `${few[index].tasks} / ${many[index].tasks}`,
    'none per player': (who, index) => {
      const growth = many[index].tasks - few[index].tasks;
      return hasTargets(who) ? verdict({ low: growth, high: growth }, 0) : '';
    },
  });
}
