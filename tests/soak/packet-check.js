// Pairs the hits in the observer's journal with the packets that the bots get, in the order of each connection.

import { isExpectedPacket, velocity } from '../e2e/harness/packets.js';
import { ATTACKS, CHOOSERS, EDITABLE, outcomeOf, PROFILES } from './profiles.js';

const MAX_EXAMPLES = 3;
const USUAL_WINDOW_TICKS = 10;
/** Closer than this, the game draws a direction at random. */
const SAME_SPOT = 0.01;
/** Only a click's push is sent at once. Any other waits for the end of its tick, or of the next. */
const WAIT_TICKS = 1;

const oneFor = (names, read) => Object.fromEntries(names.map((name) => [name, (hit) => read(hit) === name]));

/** A run that lacks one of these has not tested what it claims to. */
const COVERAGE = {
  'attacks': oneFor(ATTACKS, (hit) => hit.attack),
  'profiles': oneFor([...PROFILES, ...Object.keys(EDITABLE)], (hit) => hit.outcomes[0].profile),
  'profiles chosen by': oneFor(CHOOSERS, (hit) => hit.outcomes[0].chooser),
  'kinds of hit': {
    'sprinting': (hit) => hit.attack === 'melee' && hit.sprinting && hit.charged,
    'walking': (hit) => hit.attack === 'melee' && !hit.sprinting,
    'with Knockback': (hit) => hit.enchantment > 0,
    'with Punch': (hit) => hit.punch > 0,
    'airborne': (hit) => hit.airborne,
    'moving': (hit) => hit.before[0] !== 0 || hit.before[2] !== 0,
    'seen to be buffered': (hit) => hit.held === true,
    'after a short delay': (hit) => hit.attack === 'melee' && hit.ticksSinceLast < USUAL_WINDOW_TICKS,
    'TNT inside the no-damage window': (hit) => hit.attack === 'tnt' && hit.inWindow,
  },
};

const isSameSpot = (hit) => Math.hypot(...hit.away) < SAME_SPOT;
const mayStillWait = (hit, tick) => hit?.attack !== 'melee' && tick - hit?.tick <= WAIT_TICKS;

function fits(hit, got) {
  return hit.outcomes.some(({ packet }) => {
    const expected = isSameSpot(hit) ? [Math.trunc(got[0]), packet[1], Math.trunc(got[2])] : packet;
    return isExpectedPacket(velocity(got), velocity(expected));
  });
}

export class PacketCheck {
  /** The hits that pushed a bot. */
  landed = 0;
  #server;
  #players = new Map();
  #counts = { right: 0, racing: 0, sameSpot: 0, merged: 0, cutOff: 0, onMobs: 0 };
  #faults = { wrong: [], missing: [], stray: [] };
  #covered = new Map();

  constructor(server) {
    this.#server = server;
  }

  /** For a bot that has logged in. */
  open(player, ringKind) {
    this.#playerWith(player).ringKind = ringKind;
  }

  /** `candidates` are the settings that applied at some time during these entries: two around an edit. */
  enter(entries, candidates) {
    for (const entry of entries) {
      if (entry.kind === 'hit') {
        this.#enterHit(entry, candidates);
        continue;
      }
      const player = this.#playerWith(entry.player);
      if (entry.kind === 'farewell') {
        player.isLeaving = true;
        player.hits.filter((hit) => mayStillWait(hit, entry.tick)).forEach((hit) => (hit.mayBeCutOff = true));
      } else if (entry.kind === 'quit') {
        player.hasQuit = true;
      } else {
        player.sprintFlag = entry.kind === 'start-sprint' || (player.sprintFlag && !entry.inWindow);
        player.isSprintSpent = false;
      }
    }
  }

  receive(player, packet) {
    this.#playerWith(player).packets.push(packet);
  }

  hasQuit(player) {
    return this.#playerWith(player).hasQuit;
  }

  /** For a player who has quit, and whose connection has closed. */
  close(player) {
    const { hits, packets } = this.#playerWith(player);
    while (hits.length > 0 && packets.length > 0) {
      this.#matchFirst(hits, packets);
    }
    this.#faults.missing.push(...hits.filter((hit) => !hit.mayBeCutOff));
    this.#faults.stray.push(...packets.map((packet) => ({ player, packet })));
    this.#counts.cutOff += hits.filter((hit) => hit.mayBeCutOff).length;
    this.#players.delete(player);
  }

  judge(report) {
    const { right, racing, sameSpot, merged, cutOff, onMobs } = this.#counts;
    const { wrong, missing, stray } = this.#faults;
    const checkNone = (name, faults) => {
      const examples = faults.slice(0, MAX_EXAMPLES).map((fault) => `\n     ${JSON.stringify(fault)}`);
      report.check(name, faults.length === 0, faults.length + examples.join(''));
    };
    report.check('hits', right + merged + cutOff === this.landed, `${this.landed} landed, ${right} with the exact `
      + `packet (${racing} raced an edit, ${sameSpot} had a random direction), ${merged} replaced by the next hit `
      + `before they were sent, ${cutOff} on a bot that had hung up`);
    checkNone('wrong packets', wrong);
    checkNone('hits without a packet', missing);
    checkNone('packets without a hit', stray);
    for (const [group, kinds] of Object.entries(COVERAGE)) {
      const counts = Object.entries(kinds).map(([name, applies]) => [name, this.#covered.get(applies) ?? 0]);
      report.check(group, counts.every(([, count]) => count > 0), counts.map((pair) => pair.join(' ')).join(', '));
    }
    report.check('hits on zombies, which get no packet of their own', onMobs > 0, onMobs);
  }

  #playerWith(id) {
    if (!this.#players.has(id)) {
      this.#players.set(id, { hits: [], packets: [], sprintFlag: false, lastHitTick: -Infinity });
    }
    return this.#players.get(id);
  }

  #enterHit(entry, candidates) {
    const hit = { ...entry };
    if (hit.attack === 'melee') {
      const attacker = this.#playerWith(hit.attacker);
      Object.assign(hit, { sprintFlag: attacker.sprintFlag, isSprintSpent: attacker.isSprintSpent });
      attacker.sprintFlag &&= !hit.charged && hit.enchantment === 0;
      attacker.isSprintSpent = true;
    }
    // A stronger hit inside the window hurts, but only a blast pushes there.
    if (hit.inWindow && hit.attack !== 'tnt') {
      return;
    }
    if (hit.isOnMob) {
      this.#counts.onMobs++;
      return;
    }
    const victim = this.#playerWith(hit.player);
    hit.ringKind = victim.ringKind;
    hit.outcomes = candidates.map((settings) => outcomeOf(hit, settings, this.#server));
    hit.ticksSinceLast = hit.tick - victim.lastHitTick;
    hit.mayBeCutOff = victim.isLeaving;
    victim.lastHitTick = hit.tick;
    victim.hits.push(hit);
    this.landed++;
    // The latest hit stays, since the next may replace it.
    while (victim.hits.length > 1 && victim.packets.length > 0) {
      this.#matchFirst(victim.hits, victim.packets);
    }
  }

  #matchFirst(hits, packets) {
    const hit = hits.shift();
    if (fits(hit, packets[0])) {
      packets.shift();
      this.#countRight(hit);
    } else if (hits.length > 0 && mayStillWait(hit, hits[0].tick)) {
      this.#counts.merged++;
    } else {
      this.#faults.wrong.push({ got: packets.shift(), ...hit });
    }
  }

  #countRight(hit) {
    this.#counts.right++;
    this.#counts.sameSpot += Number(isSameSpot(hit));
    this.#counts.racing += Number(new Set(hit.outcomes.map(({ packet }) => packet.join())).size > 1);
    for (const applies of Object.values(COVERAGE).flatMap(Object.values).filter((test) => test(hit))) {
      this.#covered.set(applies, (this.#covered.get(applies) ?? 0) + 1);
    }
  }
}
