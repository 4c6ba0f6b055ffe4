// A server and its bots in lockstep. The server stands still between calls of tick(), so whatever a bot sends is
// handled at the start of the very next tick, however slow the machine is.

import { setTimeout as sleep } from 'node:timers/promises';
import { Bot } from './bot.js';
import { PATIENCE_MS } from './deadline.js';
import { describePacket } from './packets.js';

export const FLOOR = 4;
export const FULL_HEALTH = 20;
const FULL_TIMER = 20;
const PATIENCE_TICKS = 400;
/** A longer wait is for another thread, so it goes on at the game's own pace. */
const QUICK_TICKS = 64;
export const TICK_MS = 50;
/** Long enough for a second, unwanted packet to show. */
const AFTERMATH_TICKS = 3;
const MOB_SETTLING_TICKS = 8;
const END_OF_ANSWER = /Usage: \/nativekb unbind/;
export const SERVER_RELOAD = ['bukkit:reload confirm', /Reload complete/];
export const PROBE_DONE = /probe done/;

export class Stage {
  attacker;
  victim;
  #bots = new Set();
  #mobId;
  #packets = [];
  #now = 0;

  /** `setup` has the `java` and the `pluginJar` of the run. */
  constructor(server, setup) {
    this.server = server;
    this.setup = setup;
  }

  async open() {
    // One at a time, as a server ticks its players in the order of joining.
    [this.attacker] = await this.join('Attacker');
    [this.victim] = await this.join('Victim');
  }

  /** Leaves the stage to the usual pair, whatever a check that failed has left on it. */
  async reset() {
    await this.leave(...[...this.#bots].filter((bot) => bot !== this.attacker && bot !== this.victim));
    await this.probe('clear-rules clear-lasting-rules clear-props');
  }

  close() {
    this.#bots.forEach((bot) => bot.quit());
  }

  /** Returns the bots once they can be hurt, which on 1.8 is three seconds after they join. */
  async join(...names) {
    const bots = names.map((name) => {
      const bot = new Bot(name, this.server, (...push) => this.#notePush(bot, ...push));
      this.#bots.add(bot);
      return bot;
    });
    await this.#awaitArrival(bots);
    return bots;
  }

  /** Resolves when the dead bot is back, and can be hurt. */
  respawn(bot) {
    bot.respawn();
    return this.#awaitArrival([bot]);
  }

  /** Resolves when the server has removed the bots, so that they stand in no later scene. */
  async leave(...bots) {
    for (const bot of bots) {
      this.#bots.delete(bot);
      bot.quit();
    }
    for (const bot of bots) {
      await this.#require(async () => (await this.probe(`is-online ${bot.name}`)) === 'false', `${bot.name} to leave`);
    }
  }

  /** On Folia, moves a bot out of the stage's region. The probe may not touch it after that. */
  async sendAway(bot, { x, y, z }) {
    // Between regions a player is in no world, and their chat is dropped.
    this.#bots.delete(bot);
    await this.probe(`send-away ${bot.name} world ${x} ${y} ${z} 0`);
    await this.#require(() => bot.isAt({ x, z }), `${bot.name} to arrive`);
    await this.tick(AFTERMATH_TICKS);
    this.#bots.add(bot);
  }

  probe(request) {
    return this.server.probe.ask(request);
  }

  /** Loads a flat world, whose floor is as high as the first world's. */
  loadWorld(name) {
    return this.probe(`load-world ${name} ${this.server.kind.flatLayers}`);
  }

  /** Each tick handles the packets sent since the last one, and then every bot's movement packet. */
  async tick(count = 1) {
    for (let done = 0; done < count; done++) {
      await Promise.all(this.#botsInWorld().map((bot) => bot.sendMovement()));
      await this.tickWithoutClients();
    }
  }

  /** A server with a tick rate above 20 has ticks in which no client sends anything. */
  async tickWithoutClients() {
    await this.probe('tick');
    await this.#sync();
    this.#now++;
  }

  /** Runs up to a tick of the scene, so that what is sent next is handled in it. */
  advanceTo(tick) {
    return this.tick(tick - this.#now);
  }

  /** Returns whether the condition came true. */
  async tickUntil(condition) {
    for (let waited = 0; waited < PATIENCE_TICKS; waited++) {
      if (await condition()) {
        return true;
      }
      await Promise.all([this.tick(), waited >= QUICK_TICKS && sleep(TICK_MS)]);
    }
    return false;
  }

  /**
   * Types a command into the console, and returns the lines that follow, up to one that matches at least. On a fork
   * that has its own /kb, that label is changed to the plugin's other one, unless the command is to go `asTyped`.
   */
  typeInConsole(command, answer, { asTyped = false } = {}) {
    const typed = asTyped ? command : this.#withOurLabel(command);
    return this.#converse(this.server.lines, () => this.server.type(typed), answer);
  }

  /** The same, with the lines that come right after the one that matches. */
  async wholeAnswer(command, answer) {
    const start = this.server.lines.length;
    await this.typeInConsole(command, answer);
    // The plugin answers from its own thread, in order, so only its answer to a later command marks the end.
    await this.typeInConsole('nativekb unbind', END_OF_ANSWER);
    return this.server.lines.slice(start).filter((line) => !END_OF_ANSWER.test(line));
  }

  /** The same in a bot's chat. */
  typeInChat(bot, command, answer, { asTyped = false } = {}) {
    return this.#converse(bot.lines, () => bot.say(asTyped ? command : this.#withOurLabel(command)), answer);
  }

  /**
   * Starts a scene: each pair stands still, unhurt, bare-handed and fully charged. The victim is at `x`, `z`, and the
   * attacker `distance` blocks north and `aside` blocks west of there. Yaw 0 faces south. A `bystander`, which is
   * `{bot, east}`, stands that far east of the victim. The probe does a pair's `scenery` before they are placed, and
   * their `gear` after. The victim's feet are at `y`, and may be `airborne`.
   */
  async arrange(...pairs) {
    await this.probe('clear-rules clear-props');
    const bots = [];
    const places = pairs.flatMap(({ scenery }) => scenery ?? []);
    for (const pair of pairs.length > 0 ? pairs : [{}]) {
      const { attacker = this.attacker, victim = this.victim, world = 'world', x = 8.5, y = FLOOR, z = 8.5 } = pair;
      const { distance = 2, aside = 0, yaw = 0, bystander } = pair;
      places.push(`place ${victim.name} ${world} ${x} ${y} ${z} 180`);
      places.push(`place ${attacker.name} ${world} ${x - aside} ${FLOOR} ${z - distance} ${yaw}`);
      bots.push(attacker, victim);
      if (bystander) {
        places.push(`place ${bystander.bot.name} ${world} ${x + bystander.east} ${FLOOR} ${z} 180`);
        bots.push(bystander.bot);
      }
    }
    await this.probe(places.join(' '));
    await this.#sync();
    const names = bots.map(({ name }) => name);
    await this.#require(async () => (await this.probe(`are-ticking ${names.join(' ')}`)) === 'true', 'chunks');
    // MMC's sprint flag outlives a stop-sprint unless the player's hit cooldown runs.
    const restores = names.map((name) => `restore ${name} set-timer ${name} ${FULL_TIMER}`);
    await this.probe([...restores, ...pairs.flatMap(({ gear }) => gear ?? [])].join(' '));
    for (const { victim = this.victim } of pairs.filter(({ airborne }) => airborne)) {
      victim.moveTo({ onGround: false });
    }
    await Promise.all(bots.map((bot) => bot.stopSprinting()));
    await this.tick(2);
    await this.probe(names.map((name) => `set-timer ${name} 0 recharge ${name}`).join(' '));
    this.startClock();
  }

  /** Makes the next tick the scene's tick 0, and forgets the packets so far. */
  startClock() {
    this.#now = 0;
    this.#packets = [];
  }

  /** Hands a bot an item, and lets a tick pass for its attributes to take effect. */
  async equip(request) {
    await this.probe(request);
    await this.tick();
    // A change of item empties the attack charge.
    await this.probe([...this.#bots].map(({ name }) => `recharge ${name}`).join(' '));
    this.startClock();
  }

  /** Returns a mob that has settled, for a bot to attack. Its packets are those that the attacker receives. */
  async spawnMob(type, x, z) {
    this.#mobId = Number(await this.probe(`spawn-mob ${type} world ${x} ${FLOOR} ${z} 180`));
    await this.tick(MOB_SETTLING_TICKS);
    this.startClock();
    return { entityId: this.#mobId };
  }

  /** Ends a scene, and returns the packets of all bots. */
  async finish() {
    await this.tick(AFTERMATH_TICKS);
    // Two connections have no order between them, so it is by name. The sort keeps each bot's own order.
    const packets = this.#packets.sort((a, b) => a.tick - b.tick || a.to.localeCompare(b.to)).map(describePacket);
    const unusedRules = await this.probe('clear-rules');
    return unusedRules === '0' ? packets : [...packets, `${unusedRules} expected events never fired`];
  }

  /** The last hit on a player or a mob's id, as the probe saw it before the push, or null. See probe/HitLog.java. */
  async lastHit(victim) {
    return JSON.parse(await this.probe(`get-hit ${victim.entityId}`));
  }

  async #awaitArrival(bots) {
    await this.#require(() => bots.every((bot) => bot.inWorld), `${bots.map(({ name }) => name)} to arrive`);
    for (const { name } of bots) {
      await this.#require(async () => (await this.probe(`get-timer ${name}`)) === '0', `${name} to be vulnerable`);
    }
  }

  #withOurLabel(command) {
    return command.replace(/^(\/?)kb\b/, `$1${this.server.kind.label}`);
  }

  #notePush(bot, kind, vector, entityId) {
    if (entityId === bot.entityId) {
      this.#packets.push({ tick: this.#now, to: bot.name, kind, vector });
    } else if (entityId === this.#mobId && bot === this.attacker) {
      this.#packets.push({ tick: this.#now, to: 'Mob', kind, vector });
    }
  }

  async #converse(lines, speak, answer) {
    const start = lines.length;
    await speak();
    await this.tickUntil(() => lines.slice(start).some((line) => answer.test(line)));
    return lines.slice(start);
  }

  // Logins and chunks come from other threads, whose work is not measured in ticks.
  async #require(condition, what) {
    const deadline = performance.now() + PATIENCE_MS;
    while (!(await this.tickUntil(condition))) {
      if (performance.now() > deadline) {
        throw new Error(`timed out waiting for ${what}`);
      }
    }
  }

  #botsInWorld() {
    this.#bots.forEach((bot) => bot.requireConnection());
    return [...this.#bots].filter((bot) => bot.inWorld);
  }

  #sync() {
    return Promise.all(this.#botsInWorld().map((bot) => bot.sync()));
  }
}
