// The bots and the server in lockstep, and the switch between contenders.

import { setTimeout as sleep } from 'node:timers/promises';
import { Bot } from '../../tests/e2e/harness/bot.js';
import { writeConfig } from '../../tests/e2e/harness/config.js';
import { START_PATIENCE_MS } from '../../tests/e2e/harness/deadline.js';
import { FLOOR } from '../../tests/e2e/harness/stage.js';
import { PLUGINS } from './contenders.js';

/** Players stand in pairs, as in duels, and see only each other. */
export const TRACKING_RANGE = 6;
const PAIR_SPACING = 12;
const PAIRS_IN_A_ROW = 5;
const REACH = 2;
const MOBS_X = -14.5;
const HEALTH = 1000;
const POLL_MS = 5;
/** About a walking player's. */
const STEP = 0.2;
const STEPS_EACH_WAY = 5;

/** Does not follow each packet with a chat message, which would be timed too. The meter counts packets instead. */
class QuietBot extends Bot {
  /** The velocity packets for this bot. */
  pushes = [];
  onVelocity = (vector) => this.pushes.push(vector);

  sync() {
    this.requireConnection();
  }

  receiveEverything() {
    return super.sync();
  }
}

function placeOf(index) {
  const pair = index >> 1;
  const isAttacker = index % 2 === 0;
  const [x, z] = [pair % PAIRS_IN_A_ROW, Math.floor(pair / PAIRS_IN_A_ROW)].map((row) => 8.5 + row * PAIR_SPACING);
  return { x, z: isAttacker ? z - REACH : z, yaw: isAttacker ? 0 : 180 };
}

export class Arena {
  bots = [];
  #enabled = Object.values(PLUGINS);
  #steps = 0;

  constructor(server) {
    this.server = server;
  }

  close() {
    this.bots.forEach((bot) => bot.quit());
  }

  /** Adds players up to this count. The first two are the attacker and the victim. */
  async fill(count) {
    await this.use({});
    const first = this.bots.length;
    for (let index = first; index < count; index++) {
      this.bots.push(new QuietBot(`Bot${index}`, this.server, () => {}));
      // A few at a time, as a server turns away a login that has waited too long.
      if (index % PAIRS_IN_A_ROW === 0 || index === count - 1) {
        await this.#waitUntil('the bots to join', (bot) => bot.inWorld);
      }
    }
    const newcomers = this.bots.slice(first);
    for (const [index, { name }] of newcomers.entries()) {
      const { x, z, yaw } = placeOf(first + index);
      await this.#ask(`place ${name} world ${x} ${FLOOR} ${z} ${yaw}`);
      await this.#ask(`set-health ${name} ${HEALTH} give-sword ${name} 0`);
    }
    await this.#waitUntil('the bots to arrive', (bot, index) => index < first || this.#isReady(bot, index));
    for (const bot of newcomers) {
      await bot.receiveEverything();
      await this.#ask(`tap ${bot.name}`);
    }
  }

  /** Leaves only this contender's plugin enabled, freshly started on its own knockback.yml. */
  async use({ plugin, config, kit }) {
    for (const name of this.#enabled) {
      await this.#ask(`disable ${name}`);
    }
    if (config) {
      writeConfig(this, config);
    }
    this.#enabled = plugin ? [plugin] : [];
    if (plugin) {
      await this.#ask(`enable ${plugin}`);
    }
    if (kit) {
      await this.#ask(`set-kit ${this.bots[1].name} ${kit}`);
    }
  }

  /** A tick in which the attacker lands this many sprint hits, and neither player moves. It may wait first. */
  async fight(hits, waitMs = 0) {
    const [attacker, victim] = this.bots;
    if (waitMs > 0) {
      await sleep(waitMs);
    }
    if (hits > 0) {
      await this.#ask(`repeat-click ${attacker.name} ${victim.name} ${hits}`);
      attacker.startSprinting();
      attacker.attack(victim);
      // The clicks must stand in the queue with no other packet among them.
      await this.#ask('await-packets 2');
    }
    await this.#tick([attacker, victim]);
  }

  /** Plays with a zombie and a cow, out of the players' sight and hearing. */
  async withMobs(play) {
    await this.#ask(`spawn-mobs world ${MOBS_X} ${FLOOR} 8.5 0`);
    const result = await play();
    await this.#ask('remove-mobs');
    return result;
  }

  /** A tick before which the zombie hits the cow this many times. It may wait first. */
  async fightMobs(hits, waitMs = 0) {
    await sleep(waitMs);
    await this.#ask(`hit-mob ${hits}`);
    await this.#tick(this.bots);
  }

  /** See meter/MobHits.java. */
  async takeMobSamples() {
    return JSON.parse(await this.#ask('take-mob-samples'));
  }

  /** A tick in which every player takes a step. */
  async walk() {
    const phase = ++this.#steps % (2 * STEPS_EACH_WAY);
    const offset = STEP * Math.min(phase, 2 * STEPS_EACH_WAY - phase);
    this.bots.forEach((bot, index) => bot.moveTo({ y: FLOOR, z: placeOf(index).z + offset, onGround: true }));
    await this.#tick(this.bots);
  }

  /** Returns what the meter has measured since the last call. See meter/Clicks.java. */
  async takeSamples() {
    return JSON.parse(await this.#ask('take-samples'));
  }

  /** Returns the victim's velocity packets since the last call. */
  async takePushes() {
    const [, victim] = this.bots;
    await victim.receiveEverything();
    return victim.pushes.splice(0);
  }

  async countTasks() {
    return Number(await this.#ask(`count-tasks ${this.#plugin}`));
  }

  async countMoveListeners() {
    return Number(await this.#ask(`count-move-listeners ${this.#plugin}`));
  }

  async countTasksAfterHit() {
    await this.#ask(`watch-tasks ${this.#plugin}`);
    await this.fight(1);
    return (await this.takeSamples()).tasksAfterHit;
  }

  /** The bare server is asked about NativeKB, which would show any task or listener that outlives it. */
  get #plugin() {
    return this.#enabled[0] ?? PLUGINS.nativeKb;
  }

  #ask(request) {
    return this.server.probe.ask(request);
  }

  async #tick(bots) {
    bots.forEach((bot) => bot.sendMovement());
    await this.#ask(`await-packets ${bots.length}`);
    await this.#ask('tick');
  }

  /** A player who has just joined cannot be hurt for a while. */
  async #isReady(bot, index) {
    return bot.isAt(placeOf(index)) && (await this.#ask(`are-ticking ${bot.name}`)) === 'true'
      && (await this.#ask(`get-timer ${bot.name}`)) === '0';
  }

  async #waitUntil(what, holds) {
    const deadline = performance.now() + START_PATIENCE_MS;
    for (const [index, bot] of this.bots.entries()) {
      while (!(await holds(bot, index))) {
        this.bots.forEach((any) => any.requireConnection());
        if (performance.now() > deadline) {
          throw new Error(`timed out waiting for ${what}`);
        }
        await this.#ask('tick');
        // Logins and chunks come from other threads.
        await sleep(POLL_MS);
      }
    }
  }
}
