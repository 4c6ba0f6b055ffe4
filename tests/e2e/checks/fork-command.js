// /kb on a fork that has its own.

import { useConfig } from '../harness/config.js';

const AS_TYPED = { asTyped: true };
const UNUSED = /not the server's profile|does not count/;
const FORKS_ANSWER = /That was the server's own \/kb|profile list|doesn't exist|could not be found|not online/;
const OUR_SLIPS = [
  ['undo 2', /Usage: \/kb undo/],
  ['relaod', /Did you mean \/kb reload/],
  ['set kohi horizontal', /Usage: \/kb set PROFILE KEY VALUE/],
  ['set mmc Victim', /Usage: \/kb set PROFILE KEY VALUE/],
  ['edit mmc horizontal 0.4', /Usage: \/kb edit/],
  ['edit kohi air-vertical 0.4', /Usage: \/kb edit/],
];
const UNUSED_CHANGES = [
  ['/kb load kohi', /Hits on you use NativeKB's profile mmc, not the server's profile kohi\. .*\/kb default PROFILE/],
  ['/kb edit kohi horizontal 0.41', /type \/kb set mmc horizontal 0\.41\./],
  ['/ns:kb edit kohi horizontal 0.42', /type \/kb set mmc horizontal 0\.42\./],
  ['/kb set kohi Owner', /type \/kb assign Owner PROFILE/],
];

/** Returns all of the answer. */
async function type(stage, admin, command, answer) {
  const start = admin.lines.length;
  await stage.typeInChat(admin, command, answer, AS_TYPED);
  await stage.tick(2);
  return admin.lines.slice(start);
}

export async function checkForksCommand(stage, report) {
  // The fork's profile stays with a player until they leave.
  const [admin] = await stage.join('Owner');
  await stage.probe('set-operator Owner true');
  await useConfig(stage, 'default-profile: mmc\n');
  await type(stage, admin, '/ns:kb create kohi', /created|already exists/);
  for (const [slip, usage] of OUR_SLIPS) {
    const lines = await type(stage, admin, `/kb ${slip}`, usage);
    report.check(`/kb ${slip} is ours`,
      lines.some((line) => usage.test(line)) && !lines.some((line) => FORKS_ANSWER.test(line)), lines.join(' | '));
  }
  for (const [command, advice] of UNUSED_CHANGES) {
    report.hasLine(`${command} under our profile`, await type(stage, admin, command, advice), advice);
  }

  await useConfig(stage, 'default-profile: server\n');
  const lines = await type(stage, admin, '/kb load vanilla', /has been loaded/);
  report.check('a change that hits use draws no warning',
    lines.some((line) => /has been loaded/.test(line)) && !lines.some((line) => UNUSED.test(line)), lines.at(-1));
  await stage.probe('set-operator Owner false');
  await stage.leave(admin);
}
