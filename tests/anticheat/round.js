// One start of the server, with Grim, in which every duel is fought.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../e2e/harness/server.js';
import { FLOOR, TICK_MS } from '../e2e/harness/stage.js';
import { Client } from './client.js';
import { CONFIG, DUELS, HIDDEN_MOVE_CHECKS, HIDDEN_MOVE_FLAG } from './duels.js';
import { Player, standStill } from './player.js';

const JAVA_OPTIONS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
/** In blocks. No bot sees another duel. */
const DUEL_SPACING = 128;
const PATIENCE_TICKS = 1200;
/** A pause before and after the fight, in which teleports, chunks and the last moves arrive. */
const PAUSE_TICKS = 40;
/** Time for the bots' packets to reach the tick that is about to run. */
const HEAD_START_MS = 10;
/** How often /kb why is asked, about each delayed bot in turn. */
const WHY_TICKS = 40;
const COMPENSATED = /looking [1-9]\d* ticks? ahead/;
/** After this lift, the first move down is just too small to report. */
const DUMMY_LIFT = 0.3;
/** Seldom enough that its flags never add up to a setback. */
const DUMMY_THROW_TICKS = 600;
/** See watcher/WatcherPlugin.java. */
const WATCHED = /watched (\d+) (\w+) (\w+) (.+)/;

function joinDuel(server, duel, index) {
  const home = { x: DUEL_SPACING * (index + 1), y: FLOOR, z: 0 };
  return (duel.isDummy ? [0] : [0, 1]).map((side) => ({
    duel,
    start: { ...home, z: 4 * side - 2 },
    isJudged: !duel.hasCheat || side === 0,
    seen: { hit: [], profile: [], flag: [], moves: [], compensated: [] },
    chooseInput: duel.isDummy ? standStill : new Player(2 * index + side + 1, home).chooseInput,
    client: new Client(`Duel${index}_${side}`, server,
      { delayTicks: (duel.pingMs ?? 0) / 2 / TICK_MS, ignoresKnockback: duel.hasCheat && side === 0 }),
  }));
}

/** The watcher counts from the tick before the bots' first, and a move may be checked after the next has begun. */
function nameFlag(check, tick, { hiddenMoveFlights }) {
  const followsHiddenMove = hiddenMoveFlights.has(tick - 1) || hiddenMoveFlights.has(tick - 2);
  return HIDDEN_MOVE_CHECKS.includes(check) && followsHiddenMove ? HIDDEN_MOVE_FLAG : check;
}

export class Round {
  #setup;
  #plugins;
  #hasPlugin;
  #server;
  #bots = [];
  #linesRead = 0;
  #askedAbout;
  #isDummyRising = false;

  /** `plugins` maps a file name to its jar. A round without NativeKB.jar is the control. */
  constructor(setup, plugins) {
    const { kind, folder, logFile } = setup;
    this.#setup = setup;
    this.#plugins = plugins;
    this.#hasPlugin = 'NativeKB.jar' in plugins;
    const files = { ...kind.files, 'plugins/NativeKB/knockback.yml': CONFIG };
    this.#server = new Server({ ...kind, files }, path.join(folder, this.#hasPlugin ? 'tested' : 'control'), logFile);
  }

  /** Returns the console's `lines`, and the `results` in the order of DUELS. */
  async play() {
    const { java, serverJar } = this.#setup;
    try {
      await this.#server.start({ java, serverJar, plugins: this.#plugins, javaOptions: JAVA_OPTIONS });
      this.#bots = DUELS.flatMap((duel, index) => joinDuel(this.#server, duel, index));
      await this.#placeBots();
      await this.#pause();
      await this.#fight();
      await this.#pause();
      await this.#server.stop();
    } finally {
      this.#bots.forEach(({ client }) => client.quit());
      await this.#server.dispose();
    }
    this.#readConsole();
    this.#bots.filter(({ seen }) => seen.flag.length > 0).forEach(({ client }) => this.#saveTrace(client));
    return { lines: this.#server.lines, results: DUELS.map((duel) => this.#resultOf(duel)) };
  }

  async #placeBots() {
    const ask = (request) => this.#server.probe.ask(request);
    await this.#tickUntil(() => this.#bots.every(({ client }) => client.isPlaced), 'the bots to join');
    for (const { client: { name }, duel, start } of this.#bots) {
      await ask(`place ${name} world ${start.x} ${start.y} ${start.z} 0`);
      if (this.#hasPlugin) {
        await ask(`assign ${name} ${duel.profile}`);
      } else if (duel.hitDelay) {
        await ask(`set-hit-delay ${name} ${duel.hitDelay}`);
      }
    }
    const isReady = ({ client: { body, opponent }, duel, start }) =>
      body.position.x === start.x && (duel.isDummy || opponent?.position.x === start.x);
    await this.#tickUntil(() => this.#bots.every(isReady), 'the bots to see their opponents');
  }

  async #fight() {
    const delayed = this.#bots.filter(({ duel }) => this.#hasPlugin && duel.pingMs);
    for (let now = 0; now < this.#setup.ticks; now++) {
      if (delayed.length > 0 && now % WHY_TICKS === 0) {
        this.#askedAbout = delayed[(now / WHY_TICKS) % delayed.length];
        this.#server.type(`nativekb why ${this.#askedAbout.client.name}`);
      }
      await this.#tick(now);
    }
  }

  async #pause() {
    for (let done = 0; done < PAUSE_TICKS; done++) {
      await this.#tick();
    }
  }

  async #tickUntil(condition, what) {
    for (let waited = 0; !condition(); waited++) {
      if (waited === PATIENCE_TICKS) {
        throw new Error(`timed out waiting for ${what}`);
      }
      await this.#tick();
    }
  }

  /** The server and the bots take turns, so a busy machine slows both alike. Neither runs faster than the game. */
  async #tick(fightTick) {
    const isFighting = fightTick !== undefined;
    // A timer may fire a millisecond early.
    const tickEnds = sleep(TICK_MS + 1);
    this.#bots.forEach(({ client, chooseInput }) => client.tick(isFighting ? chooseInput : standStill));
    await this.#pushDummy(fightTick);
    await sleep(HEAD_START_MS);
    await this.#server.probe.ask('tick');
    await Promise.all([tickEnds, ...this.#bots.map(({ client }) => client.sync())]);
    this.#readConsole();
  }

  async #pushDummy(fightTick) {
    const { client } = this.#bots.find(({ duel }) => duel.isDummy);
    const throwsNow = fightTick % DUMMY_THROW_TICKS === 0;
    if (throwsNow || (this.#isDummyRising && client.hasHiddenMove)) {
      this.#isDummyRising = throwsNow;
      await this.#server.probe.ask(`push ${client.name} 0 ${DUMMY_LIFT} 0`);
    }
  }

  #readConsole() {
    for (const line of this.#server.lines.slice(this.#linesRead)) {
      const [, tick, name, kind, value] = WATCHED.exec(line) ?? [];
      const { client, seen } = this.#bots.find((bot) => bot.client.name === name) ?? {};
      if (client) {
        seen[kind].push(kind === 'flag' ? nameFlag(value, Number(tick), client) : value);
        client.note(`${kind} ${value}`);
      }
      if (COMPENSATED.test(line)) {
        this.#askedAbout.seen.compensated.push(line);
      }
    }
    this.#linesRead = this.#server.lines.length;
  }

  #saveTrace({ name, trace }) {
    const lines = trace.map(({ tick, text, packet }) => `${tick} ${text} ${JSON.stringify(packet) ?? ''}\n`);
    writeFileSync(`${this.#server.folder}-${name}.log`, lines.join(''));
  }

  #resultOf(duel) {
    const judged = this.#bots.filter((bot) => bot.duel === duel && bot.isJudged);
    const seen = (kind) => judged.flatMap((bot) => bot.seen[kind]);
    return {
      playedMoves: judged.length * this.#setup.ticks,
      hits: seen('hit').length,
      profileHits: seen('profile').filter((name) => name === duel.profile).length,
      compensatedSamples: seen('compensated').length,
      checkedMoves: seen('moves').reduce((total, count) => total + Number(count), 0),
      flags: seen('flag'),
    };
  }
}
