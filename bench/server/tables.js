// Prints the figures beside the targets.

import { CONTENDERS, MANY_RULES, ONE_RULE, PLUGINS } from './contenders.js';
import { IDLE_PLAYERS } from './scenes.js';
import { estimate, median } from './statistics.js';

const MAX_ATTACK_RATIO = 1.15;
const MAX_ADDED_BYTES = 300;
const MAX_RULES_RATIO = 1.2;
const MAX_IDLE_RATIO = 1.01;

const hasTargets = (index) => CONTENDERS[index].plugin === PLUGINS.nativeKb;

const rangeText = ({ value, low, high }) => `${value.toFixed(3)} (${low.toFixed(3)}-${high.toFixed(3)})`;

/** "unclear" means that the target lies within the noise. */
function verdict({ low, high }, limit) {
  if (high <= limit) {
    return 'met';
  }
  return low > limit ? 'MISSED' : 'unclear';
}

/** `columns` maps each heading to a function from a contender's index to its cell. */
function printTable(title, columns) {
  const rows = [
    ['', ...Object.keys(columns)],
    ...CONTENDERS.map(({ name }, index) => [name, ...Object.values(columns).map((cell) => String(cell(index)))]),
  ];
  const widths = rows[0].map((heading, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(`\n${title}`);
  rows.forEach((row) => console.log(`  ${row.map(pad).join('  ')}`.trimEnd()));
}

/** Cells for the blocks of scenes.js. Each block is compared with the bare server's of the same round. */
function cellsOf(blocks) {
  const paired = (index, compare) => estimate(blocks[index].map((block, round) => compare(block, blocks[0][round])));
  const ratio = (key) => (index) => paired(index, (block, bare) => block[key] / bare[key]);
  const added = (key) => (index) => paired(index, (block, bare) => block[key] - bare[key]);
  const notBare = (cell) => (index) => (index === 0 ? '' : cell(index));
  return {
    micros: (key) => (index) => (median(blocks[index].map((block) => block[key])) / 1000).toFixed(2),
    ratio: (key) => notBare((index) => rangeText(ratio(key)(index))),
    added: (key) => notBare((index) => Math.round(added(key)(index).value)),
    ratioVerdict: (key, limit) => (index) => (hasTargets(index) ? verdict(ratio(key)(index), limit) : ''),
    addedVerdict: (key, limit) => (index) => (hasTargets(index) ? verdict(added(key)(index), limit) : ''),
  };
}

function attackColumns(cells) {
  return {
    'µs': cells.micros('ns'),
    'over bare (95%)': cells.ratio('ns'),
    [`max ${MAX_ATTACK_RATIO}`]: cells.ratioVerdict('ns', MAX_ATTACK_RATIO),
    'bytes added': cells.added('bytes'),
    [`max ${MAX_ADDED_BYTES}`]: cells.addedVerdict('bytes', MAX_ADDED_BYTES),
    'network µs': cells.micros('networkNs'),
  };
}

function printCostOfRules(blocks) {
  const [one, many] = [ONE_RULE, MANY_RULES].map((contender) => blocks[CONTENDERS.indexOf(contender)]);
  const ratio = estimate(many.map((block, round) => block.ns / one[round].ns));
  const target = `max ${MAX_RULES_RATIO}: ${verdict(ratio, MAX_RULES_RATIO)}`;
  console.log(`  1,000 rules over 1 rule: ${rangeText(ratio)}, ${target}`);
}

export function printHotLoop(blocks) {
  printTable('An attack, in a hot loop', attackColumns(cellsOf(blocks)));
  printCostOfRules(blocks);
}

export function printHitEachTick(blocks, tasks) {
  const cells = cellsOf(blocks);
  printTable('An attack, at one hit a tick', attackColumns(cells));
  printCostOfRules(blocks);
  printTable('The whole tick of that hit, with any work that a plugin puts off', {
    'µs': cells.micros('tickNs'),
    'over bare (95%)': cells.ratio('tickNs'),
    'bytes added': cells.added('tickBytes'),
    'tasks for the hit': (index) => tasks[index],
  });
}

/** `few` and `many` are each contender's idle work with two players, and with all. */
export function printIdleTicks(blocks, { few, many }) {
  const cells = cellsOf(blocks);
  printTable(`A tick with ${IDLE_PLAYERS} walking players`, {
    'µs': cells.micros('ns'),
    'over bare (95%)': cells.ratio('ns'),
    [`max ${MAX_IDLE_RATIO}`]: cells.ratioVerdict('ns', MAX_IDLE_RATIO),
    'bytes added': cells.added('bytes'),
    'move listeners': (index) => many[index].moveListeners,
    [`tasks at 2 / ${IDLE_PLAYERS} players`]: (index) => `${few[index].tasks} / ${many[index].tasks}`,
    'none per player': (index) => {
      const growth = many[index].tasks - few[index].tasks;
      return hasTargets(index) ? verdict({ low: growth, high: growth }, 0) : '';
    },
  });
}
