// /kb reload, the server's /reload, and the last working version.

import { copyFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { readConfig, REFUSED, reloadConfig, RELOADED, useConfig, writeConfig } from '../harness/config.js';
import { repackPlugin } from '../harness/java.js';
import { velocity } from '../harness/packets.js';
import { SERVER_RELOAD } from '../harness/stage.js';
import { checkEarlyClick } from './attack-buffer.js';
import { hit, MMC_SPRINT_HIT } from './scenes.js';
import { checkSent } from './sent.js';

const duel = (horizontal) => `default-profile: duel
profiles:
  duel:
    horizontal: ${horizontal}
    vertical: 0.25
    friction: 0
`;
const duelHit = (horizontal) => [velocity([0, 2000, horizontal * 8000])];

const LAST_GOOD = 0.625;
// The good change in it must not be taken either.
const BROKEN = `${duel(1)}    vertical-limt: 0.5\n`;
const BROKEN_AT = /knockback\.yml:7:5:/;

export async function checkServerReload(stage, report) {
  await useConfig(stage, 'default-profile: mmc\n');
  for (const round of ['first', 'second']) {
    const answer = await stage.typeInConsole(...SERVER_RELOAD);
    report.hasLine(`${round} /reload`, answer, /Enabling NativeKB/);
    report.packets(`${round} /reload, profile`, await hit(stage, { sprint: true }), [velocity(MMC_SPRINT_HIT)]);
    await checkEarlyClick(stage, report, `${round} /reload, buffer`);
  }
}

/** An upload writes over the very file that the JVM has open and cached, so it is first. A move leaves that whole. */
const UPDATES = {
  uploaded: copyFileSync,
  moved(jar, target) {
    copyFileSync(jar, `${target}.new`);
    renameSync(`${target}.new`, target);
  },
};

export async function checkNewJar(stage, report) {
  const jars = [repackPlugin(stage.setup), stage.setup.pluginJar];
  for (const [how, update] of Object.entries(UPDATES)) {
    const name = `a new jar is ${how}, /reload`;
    await useConfig(stage, 'default-profile: combo\nprofiles:\n  combo: {extends: mmc, hit-delay: 4}\n');
    await hit(stage);
    update(jars.shift(), path.join(stage.server.folder, 'plugins', 'NativeKB.jar'));
    writeConfig(stage, 'default-profile: mmc\n');
    report.hasLine(name, await stage.typeInConsole(...SERVER_RELOAD), /\[NativeKB\].*Hook: /);
    const packets = await hit(stage, { sprint: true });
    report.packets(`${name}, profile`, packets, [velocity(MMC_SPRINT_HIT)]);
    await checkSent(stage, report, `${name}, kb why`, packets);
    await checkEarlyClick(stage, report, `${name}, buffer`);
  }
}

/** Leaves the file broken and the attacker an operator, for checkBrokenRestart(). */
export async function checkEdits(stage, report) {
  await useConfig(stage, duel(0.5));
  report.packets('before an edit', await hit(stage), duelHit(0.5));
  writeConfig(stage, duel(LAST_GOOD));
  report.hasLine('good edit, answer', await reloadConfig(stage), RELOADED);
  report.packets('good edit, next hit', await hit(stage), duelHit(LAST_GOOD));

  writeConfig(stage, BROKEN);
  const start = stage.server.lines.length;
  report.hasLine('broken edit, answer', await reloadConfig(stage), REFUSED);
  report.packets('broken edit, next hit', await hit(stage), duelHit(LAST_GOOD));
  report.hasLine('broken edit, position', stage.server.lines.slice(start), BROKEN_AT);
  await stage.probe('set-operator Attacker true');
}

export async function checkBrokenRestart(stage, report) {
  report.packets('restart with a broken file, next hit', await hit(stage), duelHit(LAST_GOOD));
  report.hasLine('restart with a broken file, console', stage.server.lines, BROKEN_AT);
  report.hasLine('restart with a broken file, operator is told', stage.attacker.lines, /last working version/);
  report.hasNoLine('restart with a broken file, notices to others', stage.victim.lines, /last working version/);
  const untouched = readConfig(stage) === BROKEN;
  report.check('restart with a broken file, the file', untouched, untouched ? 'untouched' : 'overwritten');
}
