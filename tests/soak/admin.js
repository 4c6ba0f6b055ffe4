// What goes on around the fight: commands in the console, rewritten files, and bots that come and go.

import { REFUSED, RELOADED, writeConfig } from '../e2e/harness/config.js';
import { ask, until } from './observer.js';
import { drawValue, drawValues, EDITABLE, fileOf, PROFILES } from './profiles.js';
import { Random } from './random.js';

const BREAKAGES = [
  (text) => text.replace('friction', 'fiction'),
  (text) => text.replace('  combo', '\tcombo'),
  (text) => text.replace('extends: mmc', 'extends: nothing'),
  (text) => text.replace(/horizontal: .*/, 'horizontal: .nan'),
  (text) => text.slice(0, text.lastIndexOf(']')),
];

/** An edit is refused while the file is broken, so none comes before the next reload. */
const ROUND = [
  'assign', 'record', 'set', 'rejoin', 'set', 'undo', 'clear', 'broken reload', 'rejoin', 'assign', 'reload', 'why',
];

export class Admin {
  /** How often each step of the round has run. */
  counts = Object.fromEntries(ROUND.map((name) => [name, 0]));
  #server;
  #bots;
  #check;
  #random = new Random(2);
  #settings = { values: {}, assigned: {} };
  #valuesBeforeEdit;
  #turn = 0;

  #steps = {
    reload: () => this.reload(),
    'broken reload': () => {
      const breakage = BREAKAGES[this.counts['broken reload'] % BREAKAGES.length];
      writeConfig({ server: this.#server }, breakage(fileOf(drawValues(this.#random))));
      return this.#command('reload', REFUSED);
    },
    set: () => this.#set(),
    undo: () => this.#command('undo', /Undid/, { values: this.#valuesBeforeEdit }),
    assign: () => {
      // The other rings need a profile that covers their kind of attack.
      const { seat, entityId } = this.#random.pick(this.#bots.all.filter((bot) => bot.seat.kind === 'melee'));
      const profile = this.#random.pick(PROFILES);
      const assigned = { ...this.#settings.assigned, [entityId]: profile };
      return this.#command(`assign ${seat.name} ${profile}`, /Assigned/, { assigned });
    },
    clear: () => {
      const { seat, entityId } = this.#pickAssigned();
      const assigned = { ...this.#settings.assigned };
      delete assigned[entityId];
      return this.#command(`clear ${seat.name}`, /Cleared|no assign/, { assigned });
    },
    record: () => this.counts.record % 2 === 0
      ? this.#command('record start', /Recording to/)
      : this.#command('record stop', /Stopped the recording/),
    why: () => this.#command(`why ${this.#random.pick(this.#bots.all).seat.name}`, /Sent:|not been hit/),
    rejoin: async () => {
      const bot = this.#random.chance(0.25) ? this.#pickAssigned() : this.#random.pick(this.#bots.all);
      await this.#bots.dismiss([bot], () => this.readJournal());
      await this.#bots.join(bot.seat);
    },
  };

  constructor(server, bots, check) {
    this.#server = server;
    this.#bots = bots;
    this.#check = check;
  }

  async takeTurn() {
    const name = ROUND[this.#turn++ % ROUND.length];
    await this.#steps[name]();
    this.counts[name]++;
  }

  reload() {
    const values = drawValues(this.#random);
    writeConfig({ server: this.#server }, fileOf(values));
    return this.#command('reload', RELOADED, { values });
  }

  async readJournal(candidates = [this.#settings]) {
    this.#check.enter(await ask(this.#server, 'read-journal'), candidates);
  }

  #pickAssigned() {
    const assigned = this.#bots.all.filter(({ entityId }) => entityId in this.#settings.assigned);
    return this.#random.pick(assigned.length > 0 ? assigned : this.#bots.all);
  }

  #set() {
    const old = this.#settings.values;
    const profile = this.#random.pick(Object.keys(EDITABLE));
    const [key, range] = this.#random.pick(Object.entries(EDITABLE[profile].ranges));
    const value = drawValue(this.#random, range);
    if (value === old[profile][key]) {
      // That would be no edit, and the next undo would take back another.
      return this.#set();
    }
    this.#valuesBeforeEdit = old;
    const values = { ...old, [profile]: { ...old[profile], [key]: value } };
    return this.#command(`set ${profile} ${key} ${value}`, new RegExp(`${key}.*${value}`), { values });
  }

  /** Only the hits between typing a command and its answer may follow either the old settings or the new. */
  async #command(words, answer, changes = {}) {
    await this.readJournal();
    const { lines } = this.#server;
    const start = lines.length;
    this.#server.type(`kb ${words}`);
    await until(() => lines.slice(start).some((line) => answer.test(line)), `${answer} after /kb ${words}`);
    const old = this.#settings;
    this.#settings = { ...old, ...changes };
    await this.readJournal([old, this.#settings]);
  }
}
