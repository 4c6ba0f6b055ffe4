// No setting is lost: failed uploads, a shared file, its owner, undo among staff, and a large file.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { configFile, readConfig, REFUSED, reloadConfig, RELOADED, useConfig, writeConfig } from '../harness/config.js';
import { withDeadline } from '../harness/deadline.js';
import { velocity } from '../harness/packets.js';
import { PROBE_DONE } from '../harness/stage.js';
import { checkCommand } from './commands.js';
import { hit } from './scenes.js';

const OTHER_SERVER = fileURLToPath(new URL('../neighbour/OtherServer.java', import.meta.url));
const FTP_USER = 4242;
const SHARED_EDITS = 40;

const PROFILES = `default-profile: near
profiles:
  near: {horizontal: 0.25, vertical: 0.25, friction: 0}
  far: {extends: near, horizontal: 0.75}
`;
const pit = (profile) => `arenas:
  pit:
    world: world
    profile: ${profile}
    region: # the ring
      from: [0, 0, 0]
      to: [15, 99, 15]
`;
const WHOLE = PROFILES + pit('far');
const hitOf = (horizontal) => [velocity([0, 2000, horizontal * 8000])];

function checkFile(stage, report, name, expected) {
  const text = readConfig(stage);
  report.check(name, text === expected, text === expected ? 'as expected, byte for byte' : text);
}

/** Returns the number of the whole file's version. */
async function checkFailedUploads(stage, report) {
  await useConfig(stage, WHOLE);
  const listed = await stage.wholeAnswer('kb history', /\(in use\)/);
  const number = listed.join('\n').match(/Version (\d+) \(in use\)/)[1];
  for (const [name, upload] of [['one newline', '\n'], ['no bytes', '']]) {
    writeConfig(stage, upload);
    report.hasLine(`an upload of ${name}`, await reloadConfig(stage), /The file has no settings/);
    report.packets(`an upload of ${name}, next hit`, await hit(stage), hitOf(0.75));
  }
  report.hasLine('a cut upload', await useConfig(stage, PROFILES), /Removed 1 arena: 'pit'/);
  await checkCommand(stage, report, 'kb set near horizontal 0.5', /0\.25 -> 0\.5/);
  report.packets('a cut upload and an edit, next hit', await hit(stage), hitOf(0.5));
  await checkCommand(stage, report, 'kb undo', /Undid \/kb set/);
  await checkCommand(stage, report, 'kb undo', /Undid a file edit/);
  checkFile(stage, report, 'a cut upload, undone', WHOLE);
  report.packets('a cut upload, undone, next hit', await hit(stage), hitOf(0.75));
  return number;
}

async function checkRebinding(stage, report) {
  await useConfig(stage, PROFILES + pit('near'));
  await checkCommand(stage, report, 'kb bind pit far world', /Profile 'far' now applies in.*region/);
  checkFile(stage, report, 'rebinding, the region and its comment', WHOLE);
}

async function checkOwnerAndMode(stage, report) {
  const describe = () => ['uid', 'gid', 'mode'].map((key) => `${key} ${statSync(configFile(stage))[key]}`).join(', ');
  if (process.getuid() === 0) {
    chownSync(configFile(stage), FTP_USER, FTP_USER);
  }
  chmodSync(configFile(stage), 0o664);
  const before = describe();
  await checkCommand(stage, report, 'kb create spare', /Created profile 'spare'/);
  report.equal('owner and mode after an edit', describe(), before);
}

async function checkStaff(stage, report) {
  const { attacker: owner, victim: moderator } = stage;
  await stage.probe(`set-operator ${owner.name} true set-operator ${moderator.name} true`);
  await stage.typeInChat(owner, '/kb default far', /default profile is now/);
  const whose = new RegExp(`undid a change by ${owner.name}.*/kb default far`);
  report.hasLine("undoing another's edit, the answer", await stage.typeInChat(moderator, '/kb undo', whose), whose);
  const notice = new RegExp(`/kb undo by ${moderator.name} undid`);
  await stage.tickUntil(() => owner.lines.some((line) => notice.test(line)));
  report.hasLine("undoing another's edit, its author", owner.lines, notice);
  await stage.probe(`set-operator ${owner.name} false set-operator ${moderator.name} false`);
}

function startOtherServer(stage) {
  const folder = path.join(stage.server.folder, 'other-server');
  mkdirSync(folder);
  symlinkSync(configFile(stage), path.join(folder, 'knockback.yml'));
  const options = ['-XX:TieredStopAtLevel=1', '-cp', stage.setup.pluginJar, OTHER_SERVER, folder];
  return spawn('java', options, { stdio: ['pipe', 'pipe', 'inherit'] });
}

async function checkSharedFile(stage, report) {
  await useConfig(stage, PROFILES);
  const other = startOtherServer(stage);
  const exited = once(other, 'close');
  const saved = [];
  let refused = 0;
  try {
    const names = createInterface({ input: other.stdout }).on('line', (name) => saved.push(name));
    await withDeadline(once(names, 'line'), "the other server's first edit");
    for (let number = 0; number < SHARED_EDITS; number++) {
      const created = new RegExp(`Created profile 'here${number}'`);
      const outcome = new RegExp(`${created.source}|${REFUSED.source}`);
      const answer = await stage.typeInConsole(`nativekb reload\nnativekb create here${number}`, outcome);
      saved.push(...answer.some((line) => created.test(line)) ? [`here${number}`] : []);
      refused += Number(answer.some((line) => /by another server/.test(line)));
    }
  } finally {
    other.stdin.end('\n');
  }
  report.equal('two servers, the other one exits', (await withDeadline(exited, 'the other server to stop'))[0], 0);
  const inFile = readConfig(stage).match(/\bt?here\d+/g);
  const ours = saved.filter((name) => name.startsWith('here')).length;
  report.check('two servers, every edit is answered', ours + refused === SHARED_EDITS, `${ours} saved, ${refused} not`);
  const isTrue = inFile.sort().join() === saved.sort().join();
  report.check('two servers, the file has the saved edits', isTrue, `${inFile.length} for ${saved.length} reported`);
}

async function checkLargeFile(stage, report) {
  const arena = (_, i) => `  map${i}:\n    world: map${i}\n    profile: far\n`
    + `    region: {from: [${i}, 0, 0], to: [${i + 30}, 128, 30]} # a copy of the map\n`;
  writeConfig(stage, `${PROFILES}arenas:\n${Array.from({ length: 45_000 }, arena).join('')}`);
  const reloaded = await reloadConfig(stage);
  report.hasLine('5 MB, reload', reloaded, RELOADED);
  report.check('5 MB, lines after a reload', reloaded.length < 30, reloaded.length);

  const typed = ['nativekb create wide near', 'nativekb set wide horizontal 1', 'nativekb assign Victim wide'];
  const lines = await stage.typeInConsole([...typed, 'probe get-version'].join('\n'), /Assigned/);
  const answers = [PROBE_DONE, /Created/, /0\.25 -> 1/, /Assigned/];
  const order = answers.map((one) => lines.findIndex((line) => one.test(line)));
  const isInOrder = order.every((index, place) => index > (order[place - 1] ?? -1));
  report.check('5 MB, the server goes on, and the edits keep their order', isInOrder, `lines ${order.join(', ')}`);
  report.packets('5 MB, the assigned profile', await hit(stage), hitOf(1));
  await checkCommand(stage, report, 'kb clear Victim', /Cleared/);

  const bound = await stage.wholeAnswer('kb bind new far missing', /now applies/);
  report.equal('5 MB, arenas that bind warns of', bound.filter((line) => /no loaded world/.test(line)).length, 1);
  await useConfig(stage, PROFILES);
}

/** Returns a version's number, for checkHistoryAfterRestart(). */
export async function checkHistory(stage, report) {
  const number = await checkFailedUploads(stage, report);
  await checkRebinding(stage, report);
  await checkOwnerAndMode(stage, report);
  await checkStaff(stage, report);
  await checkSharedFile(stage, report);
  await checkLargeFile(stage, report);
  return number;
}

export async function checkHistoryAfterRestart(stage, report, number) {
  await checkCommand(stage, report, `kb restore ${number}`, /Restored version/);
  checkFile(stage, report, 'a restore after a restart', WHOLE);
  report.packets('a restore after a restart, next hit', await hit(stage), hitOf(0.75));
}
