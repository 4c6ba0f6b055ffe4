import { areExpectedPackets } from './packets.js';

const list = (items) => (items.length > 0 ? items.join(', ') : 'no packet');
const withoutLogPrefix = (line) => line.replace(/^\[[\d:]+ \w+\]: /, '');

/** Prints one line for each check, and counts them. */
export class Report {
  passed = 0;
  failed = 0;
  skipped = 0;
  /** Each call of check() or skip() so far, as its name and arguments. */
  outcomes = [];

  check(name, passed, seen) {
    this.outcomes.push(['check', name, passed, seen]);
    this[passed ? 'passed' : 'failed']++;
    console.log(`${passed ? 'ok  ' : 'FAIL'} ${name}: ${seen}`);
  }

  /** For a scene that cannot exist on this server. */
  skip(name, reason) {
    this.outcomes.push(['skip', name, reason]);
    this.skipped++;
    console.log(`skip ${name}: ${reason}`);
  }

  /** Reports an earlier run's outcomes again. */
  repeat(outcomes) {
    outcomes.forEach(([method, ...values]) => this[method](...values));
  }

  packets(name, seen, expected) {
    const same = areExpectedPackets(seen, expected);
    this.check(name, same, same ? list(seen) : `${list(seen)}; expected ${list(expected)}`);
  }

  equal(name, seen, expected) {
    this.check(name, seen === expected, seen === expected ? seen : `${seen}; expected ${expected}`);
  }

  hasLine(name, lines, pattern) {
    const line = lines.find((candidate) => pattern.test(candidate));
    const missing = `no line matches ${pattern} in ${JSON.stringify(lines.slice(-5))}`;
    this.check(name, line !== undefined, line === undefined ? missing : withoutLogPrefix(line));
  }

  hasNoLine(name, lines, pattern) {
    const line = lines.find((candidate) => pattern.test(candidate));
    this.check(name, line === undefined, line ?? `none in ${lines.length} lines`);
  }

  printSummary() {
    console.log(`${this.passed} passed, ${this.failed} failed, ${this.skipped} skipped`);
  }
}
