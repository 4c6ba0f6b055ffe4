// Makes a bot the client of somebody who plays: it moves by prismarine-physics on a flat floor, sees what it is shown,
// and can click in chat.

import gameData from 'minecraft-data';
import prismarine from 'prismarine-physics';
import { Vec3 } from 'vec3';
import { dialectFor, plainText } from './dialects.js';
import { PACKET_SCALE } from './packets.js';
import { FLOOR } from './stage.js';

/** A client reports a smaller move than this only every 20 ticks. */
const RULES = {
  legacy: { version: '1.8.8', stopsBelow: 0.005, reportsAbove: 0.03 },
  modern: { version: '1.21.4', stopsBelow: 0.003, reportsAbove: 2e-4 },
};
const REPORT_TICKS = 20;
const PATIENCE_TICKS = 600;

function flatWorld(data) {
  const block = (name, shapes) => ({ type: data.blocksByName[name].id, metadata: 0, shapes });
  const [stone, air] = [block('stone', [[0, 0, 0, 1, 1, 1]]), block('air', [])];
  return { getBlock: (at) => ({ ...(at.y < FLOOR ? stone : air), position: at.floored() }) };
}

function buttonsIn(component) {
  const click = component.clickEvent ?? component.click_event;
  const button = { label: plainText(component), command: click?.value ?? click?.command };
  return [...(click?.action === 'run_command' ? [button] : []), ...(component.extra ?? []).flatMap(buttonsIn)];
}

export class RealClient {
  /** Its position after each tick, the particles that it was shown, and its action bar's lines. */
  track = [];
  particles = [];
  actionBar = [];
  /** Each chat line's `text` and `buttons`. */
  chat = [];
  /** The commands typed, and the buttons clicked. */
  inputs = 0;
  /** If set, awaited after each tick. */
  afterTick;
  #stage;
  #rules;
  #physics;
  #world;
  #body;
  #reported;
  #unreportedTicks = 0;
  #stopListening;

  /** The bot stands at `x`, `z`, and faces south. */
  constructor(stage, bot, { x, z }) {
    this.bot = bot;
    this.#stage = stage;
    this.#rules = RULES[stage.server.kind.combat];
    const data = gameData(this.#rules.version);
    this.#world = flatWorld(data);
    this.#physics = prismarine.Physics(data, this.#world);
    this.#physics.negligeableVelocity = this.#rules.stopsBelow;
    this.#reported = new Vec3(x, FLOOR, z);
    this.#body = {
      pos: this.#reported.clone(), vel: new Vec3(0, -0.0784, 0), onGround: true, yaw: Math.PI, pitch: 0,
      jumpTicks: 0, jumpBoost: 0, speed: 0, slowness: 0, levitation: 0, slowFalling: 0,
      control: { forward: false, back: false, left: false, right: false, sprint: false, jump: false, sneak: false },
    };
    bot.onVelocity = (packet) => this.#body.vel.set(...packet.map((axis) => axis / PACKET_SCALE));
    bot.onExplosion = (push) => this.#body.vel.translate(...push);
    this.#stopListening = bot.listen({
      world_particles: (packet) => this.particles.push(packet),
      ...dialectFor(stage.server.version).screen((component, isActionBar) => isActionBar
        ? this.actionBar.push(plainText(component))
        : this.chat.push({ text: plainText(component), buttons: buttonsIn(component) })),
    });
  }

  /** The speed below which it stops. */
  get threshold() {
    return this.#rules.stopsBelow;
  }

  get position() {
    return this.#body.pos.clone();
  }

  async tick(count = 1) {
    for (let done = 0; done < count; done++) {
      const { pos, onGround } = this.#physics.simulatePlayer(this.#body, this.#world);
      this.track.push(pos.clone());
      if (pos.distanceTo(this.#reported) > this.#rules.reportsAbove || ++this.#unreportedTicks >= REPORT_TICKS) {
        this.#reported = pos.clone();
        this.#unreportedTicks = 0;
      }
      this.bot.moveTo({ ...this.#reported, onGround });
      await this.#stage.tick();
      await this.afterTick?.();
    }
  }

  /** Holds those keys for a while, and then comes to a stop. */
  async walk(keys, ticks) {
    keys.forEach((key) => Object.assign(this.#body.control, { [key]: true }));
    await this.tick(ticks);
    keys.forEach((key) => Object.assign(this.#body.control, { [key]: false }));
    await this.tick(REPORT_TICKS + 10);
  }

  /** Plays on from `act` until a line matches, and returns the lines since. */
  async after(act, answer) {
    const start = this.chat.length;
    const lines = () => this.chat.slice(start).map(({ text }) => text).filter((text) => text !== 'sync');
    await act();
    for (let waited = 0; !lines().some((line) => answer.test(line)); waited++) {
      if (waited === PATIENCE_TICKS) {
        throw new Error(`no line matches ${answer} in ${JSON.stringify(lines())}`);
      }
      await this.tick();
    }
    return lines();
  }

  type(command, answer) {
    this.inputs++;
    return this.after(() => this.bot.say(command), answer);
  }

  /** Clicks a button in the newest line that matches `row`. */
  click(row, label, answer) {
    const { buttons } = this.chat.findLast(({ text }) => row.test(text));
    return this.type(buttons.find((button) => button.label === label).command, answer);
  }

  close() {
    this.bot.onVelocity = undefined;
    this.bot.onExplosion = undefined;
    this.#stopListening();
  }
}
