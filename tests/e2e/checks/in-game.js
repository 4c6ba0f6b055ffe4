// An admin tunes knockback alone, with only chat and clicks. Distances are measured here, not taken from the plugin.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readConfig, useConfig } from '../harness/config.js';
import { RealClient } from '../harness/real-client.js';
import { FLOOR, FULL_HEALTH } from '../harness/stage.js';
import { armourStands } from './dummy.js';

const SHIPPED = new URL('../../../config/knockback.yml', import.meta.url);
const MAX_INPUTS = 10;
const TOLERANCE = 0.05;
const START = { x: 2.5, z: 2.5 };
const FIGURES = /slide (\d+\.\d+), height (\d+\.\d+)/;
const PREDICTED = /Predicted: slide (\d+\.\d+), height (\d+\.\d+)/;
const EDITOR_END = /\[Undo\]/;

function figures(lines, pattern) {
  const [, slide, height] = lines.map((line) => pattern.exec(line)).findLast(Boolean);
  return { slide: Number(slide), height: Number(height) };
}

/** The farthest and the highest that a track goes from its first point. */
function measure([from, ...track]) {
  return {
    slide: Math.max(...track.map(({ x, z }) => Math.hypot(x - from.x, z - from.z))),
    height: Math.max(...track.map(({ y }) => y - from.y)),
  };
}

function checkNear(report, name, seen, expected) {
  const isNear = ['slide', 'height'].every((key) => Math.abs(seen[key] - expected[key]) <= TOLERANCE);
  const text = ({ slide, height }) => `slide ${slide.toFixed(3)}, height ${height.toFixed(3)}`;
  report.check(name, isNear && expected.slide > 1, `${text(seen)}; predicted ${text(expected)}`);
}

async function predict(admin, scene) {
  const lines = await admin.type(`/kb predict ${scene}`, /flames/);
  return figures([lines.join(' ')], /slide +(\S+).*height +(\S+)/);
}

/** Returns the prediction. */
async function feel(admin, report, name, ask) {
  admin.track = [admin.position];
  const lines = await ask();
  const predicted = figures(lines, PREDICTED);
  checkNear(report, `${name}, the client`, measure(admin.track), predicted);
  checkNear(report, `${name}, what the plugin measured`, figures(lines, FIGURES), predicted);
  report.check(`${name}, comes from ahead`, admin.position.z < admin.track[0].z - 1, `${admin.position}`);
  return predicted;
}

/** Returns the prediction. */
async function hitDummy(stage, admin, report, name) {
  await admin.tick(30);
  const [dummy] = await armourStands(stage);
  const track = [dummy];
  admin.afterTick = async () => track.push((await armourStands(stage))[0]);
  const lines = await admin.after(() => admin.bot.attack(dummy), PREDICTED);
  admin.afterTick = undefined;
  const predicted = figures(lines, PREDICTED);
  checkNear(report, `${name}, the entity`, measure(track), predicted);
  checkNear(report, `${name}, what the plugin measured`, figures(lines, FIGURES), predicted);
  await admin.tick(30);
  const away = measure([dummy, ...(await armourStands(stage))]).slide;
  report.check(`${name}, it returns`, Math.abs(away) < 0.001, `${away} blocks from its spot`);
  return predicted;
}

async function playFirstSteps(stage, admin, report) {
  await admin.type('/kb pos1', /Corner 1/);
  await admin.walk(['forward', 'left'], 70);
  await admin.type('/kb pos2', /Corner 2/);
  await admin.walk(['back', 'right'], 25);
  const bindAnswer = await admin.type('/kb bind pit kohi', /now applies/);
  report.hasLine('binds the marked arena', bindAnswer, /pit.*region \[2, 4, 2\]/);
  const bound = readConfig(stage);
  const kohi = await feel(admin, report, 'kb test', () => admin.type('/kb test', PREDICTED));

  if (stage.server.kind.lacks.buttons) {
    report.skip('the editor', stage.server.kind.lacks.buttons);
    await admin.type('/kb edit', /Buttons in chat need Spigot/);
    await admin.type('/kb dummy', /Placed a dummy/);
    return;
  }
  const opened = await admin.type('/kb edit', EDITOR_END);
  checkNear(report, 'the editor', figures(opened, /Normal hit: slide (\S+), height (\S+)/), kohi);
  const editor = await admin.click(/ horizontal 0\.35$/, '[++]', EDITOR_END);
  report.hasLine('a click changes a value', editor, / horizontal 0\.4$/);
  const changed = await feel(admin, report, 'the test button', () => admin.click(EDITOR_END, '[Test]', PREDICTED));
  report.check('the change is felt', changed.slide > kohi.slide + 0.2, `${kohi.slide}, then ${changed.slide}`);

  await admin.click(EDITOR_END, '[Dummy]', /Placed a dummy/);
  checkNear(report, 'the dummy has that profile', await hitDummy(stage, admin, report, 'the dummy'), changed);
  report.hasLine('the undo button', await admin.click(EDITOR_END, '[Undo]', EDITOR_END), / horizontal 0\.35$/);
  report.check('the undo restores the file', readConfig(stage) === bound, `${bound.length} characters`);
  report.check(`it takes at most ${MAX_INPUTS} commands and clicks`, admin.inputs <= MAX_INPUTS, admin.inputs);
}

async function checkOtherTests(stage, admin, report) {
  await admin.bot.startSprinting();
  const sprintHit = await hitDummy(stage, admin, report, 'a sprint hit on the dummy');
  await admin.bot.stopSprinting();
  checkNear(report, 'the dummy follows the undo', sprintHit, await predict(admin, 'kohi sprint'));
  await admin.type('/kb dummy off', /Removed your dummy/);
  await feel(admin, report, 'a sprint combo', () => admin.type('/kb test mmc sprint combo 3', PREDICTED));
  await admin.walk(['forward'], 60);
  await admin.type('/kb create high', /Created/);
  await admin.type('/kb set high vertical 1.2 vertical-limit 2', /Sprint hit/);
  await feel(admin, report, 'a high hit', () => admin.type('/kb test high', PREDICTED));
  report.equal('tests do no damage', Number(await stage.probe('get-health Attacker')), FULL_HEALTH);
}

async function checkSights(stage, admin, report) {
  const seenByOther = [];
  const stopListening = stage.victim.listen({ world_particles: (packet) => seenByOther.push(packet) });
  const predicted = await predict(admin, 'mmc sprint');
  await admin.tick(2);
  admin.particles = [];
  await admin.tick(10);
  stopListening();
  const { x, z } = admin.position;
  // The arc starts 2 blocks ahead, a little above the floor. The ring at its end reaches 0.3 blocks past it.
  const drawn = measure([{ x, y: FLOOR + 0.1, z: z + 2 }, ...admin.particles]);
  checkNear(report, 'the particles', { ...drawn, slide: drawn.slide - 0.3 }, predicted);
  report.equal('particles that another player sees', seenByOther.length, 0);

  await admin.type('/kb why on', /hotbar/);
  await admin.type('/kb assign mmc', /Assigned profile mmc to Attacker/);
  // WindSpigot keeps no place that comes within 30 ms of the one before, so its last may be in the middle of a flight.
  await sleep(50);
  await stage.probe(`place Attacker world ${x} ${FLOOR} ${z} 0 place Victim world ${x} ${FLOOR} ${z + 2} 180`);
  await admin.tick(3);
  // WindSpigot measures reach to where the target was 92 ms ago by the clock, and these ticks take less than that.
  await sleep(200);
  await stage.victim.attack(admin.bot);
  await admin.tick(25);
  const shown = stage.server.kind.lacks.buttons ? admin.chat.map(({ text }) => text) : admin.actionBar;
  report.hasLine('kb why on, a hit taken', shown, /^mmc on you: push 0\.530, lift 0\.362, slide/);
  await admin.type('/kb why off', /hotbar/);
  await admin.type('/kb clear', /Cleared/);
}

export async function checkInGame(stage, report) {
  await useConfig(stage, readFileSync(SHIPPED, 'utf8'));
  await stage.arrange({ x: 0.5, z: 14.5 });
  await stage.probe(`set-operator Attacker true place Attacker world ${START.x} ${FLOOR} ${START.z} 0`);
  await stage.tick(3);
  const admin = new RealClient(stage, stage.attacker, START);
  try {
    for (const play of [playFirstSteps, checkOtherTests, checkSights]) {
      await play(stage, admin, report);
    }
  } finally {
    admin.close();
    await stage.probe('set-operator Attacker false');
  }
}
