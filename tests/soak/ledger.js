// Pairs the hits in the witness's journal with the packets that the bots get, in the order of each connection.

import { outcomeOf, PROFILES } from './rules.js';

const MAX_EXAMPLES = 3;
const USUAL_WINDOW_TICKS = 10;
/** Closer than this, the game draws a direction at random. */
const SAME_SPOT = 0.01;

/** A run that lacks one of these has not tested what it claims to. */
const VARIETIES = {
  ...Object.fromEntries(PROFILES.map((name) => [name, (hit) => hit.outcomes[0].profile === name])),
  sprinting: (hit) => hit.sprinting && hit.charged,
  walking: (hit) => !hit.sprinting,
  enchanted: (hit) => hit.enchantment > 0,
  airborne: (hit) => hit.airborne,
  moving: (hit) => hit.before[0] !== 0 || hit.before[2] !== 0,
  assigned: (hit) => hit.isAssigned,
  buffered: (hit) => hit.held,
  'after a short delay': (hit) => hit.ticksSinceLast < USUAL_WINDOW_TICKS,
};

export class Ledger {
  landed = 0;
  #combat;
  #accounts = new Map();
  #counts = { right: 0, racing: 0, sameSpot: 0, cutOff: 0 };
  #faults = { wrong: [], missing: [], stray: [] };
  #varieties = Object.fromEntries(Object.keys(VARIETIES).map((name) => [name, 0]));

  constructor(combat) {
    this.#combat = combat;
  }

  /** `candidates` are the rules that were in force at some time during these entries: two around an edit. */
  enter(entries, candidates) {
    for (const entry of entries) {
      const account = this.#accountOf(entry.player);
      if (entry.kind === 'hit') {
        this.#enterHit(entry, account, candidates);
      } else if (entry.kind === 'farewell') {
        account.isLeaving = true;
      } else if (entry.kind === 'quit') {
        account.hasQuit = true;
      } else {
        account.sprintFlag = entry.kind === 'start-sprint' || (account.sprintFlag && !entry.inWindow);
      }
    }
  }

  receive(player, packet) {
    const account = this.#accountOf(player);
    account.packets.push(packet);
    this.#match(account);
  }

  hasQuit(player) {
    return this.#accountOf(player).hasQuit;
  }

  /** For a player who has quit, and whose connection has closed. */
  close(player) {
    const { hits, packets } = this.#accountOf(player);
    this.#faults.missing.push(...hits.filter((hit) => !hit.mayBeCutOff));
    this.#faults.stray.push(...packets.map((packet) => ({ player, packet })));
    this.#counts.cutOff += hits.filter((hit) => hit.mayBeCutOff).length;
    this.#accounts.delete(player);
  }

  judge(report) {
    const { right, racing, sameSpot, cutOff } = this.#counts;
    const { wrong, missing, stray } = this.#faults;
    const checkNone = (name, faults) => {
      const examples = faults.slice(0, MAX_EXAMPLES).map((fault) => `\n     ${JSON.stringify(fault)}`);
      report.check(name, faults.length === 0, faults.length + examples.join(''));
    };
    report.check('hits', right + cutOff === this.landed, `${this.landed} landed, ${right} with the exact packet `
      + `(${racing} raced an edit, ${sameSpot} had a random direction), ${cutOff} on a bot that had hung up`);
    checkNone('wrong packets', wrong);
    checkNone('hits without a packet', missing);
    checkNone('packets without a hit', stray);
    const varieties = Object.entries(this.#varieties);
    report.check('kinds of hit', varieties.every(([, count]) => count > 0),
      varieties.map(([name, count]) => `${count} ${name}`).join(', '));
  }

  #accountOf(player) {
    if (!this.#accounts.has(player)) {
      this.#accounts.set(player, { hits: [], packets: [], sprintFlag: false, lastHitTick: -Infinity });
    }
    return this.#accounts.get(player);
  }

  #enterHit(entry, victim, candidates) {
    const attacker = this.#accountOf(entry.attacker);
    const hit = { ...entry, sprintFlag: attacker.sprintFlag };
    attacker.sprintFlag &&= !hit.charged && hit.enchantment === 0;
    // A stronger hit inside the window hurts, but does not push.
    if (hit.inWindow) {
      return;
    }
    hit.outcomes = candidates.map((rules) => outcomeOf(hit, rules, this.#combat));
    hit.isAssigned = hit.player in candidates[0].assigned;
    hit.ticksSinceLast = hit.tick - victim.lastHitTick;
    hit.mayBeCutOff = victim.isLeaving;
    victim.lastHitTick = hit.tick;
    victim.hits.push(hit);
    this.landed++;
    this.#match(victim);
  }

  #match({ hits, packets }) {
    while (hits.length > 0 && packets.length > 0) {
      const [hit, got] = [hits.shift(), packets.shift()];
      const isSameSpot = Math.hypot(...hit.away) < SAME_SPOT;
      const axes = isSameSpot ? [1] : [0, 1, 2];
      if (!hit.outcomes.some(({ packet }) => axes.every((axis) => packet[axis] === got[axis]))) {
        this.#faults.wrong.push({ got, ...hit });
        continue;
      }
      this.#counts.right++;
      this.#counts.sameSpot += Number(isSameSpot);
      this.#counts.racing += Number(new Set(hit.outcomes.map(({ packet }) => packet.join())).size > 1);
      for (const [name, applies] of Object.entries(VARIETIES)) {
        this.#varieties[name] += Number(applies(hit));
      }
    }
  }
}
