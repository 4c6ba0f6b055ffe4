// /kb on a fork that has its own.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { useConfig } from '../harness/config.js';

const AS_TYPED = { asTyped: true };
const UNUSED = /not the server's profile|does not count/;
const FORKS_ANSWER = /That was the server's own \/kb|profile list|doesn't exist|could not be found|not online/;
const OUR_SLIPS = [
  ['undo 2', /Usage: \/kb undo/],
  ['relaod', /Did you mean \/kb reload/],
  ['set first horizontal', /Usage: \/kb set PROFILE KEY VALUE/],
  ['set ours Victim', /Usage: \/kb set PROFILE KEY VALUE/],
  ['edit ours horizontal 0.4', /Usage: \/kb edit/],
  ['edit first air-vertical 0.4', /Usage: \/kb edit/],
];
const UNUSED_CHANGES = [
  ['/kb load first', /Hits on you use NativeKB's profile ours, not the server's profile first.*\/kb default PROFILE/],
  ['/kb edit first horizontal 0.41', /type \/kb set ours horizontal 0\.41\./],
  ['/ns:kb edit first horizontal 0.42', /type \/kb set ours horizontal 0\.42\./],
  ['/kb set first Owner', /type \/kb assign Owner PROFILE/],
];

/** Returns all of the answer. */
async function type(stage, admin, command, answer) {
  const start = admin.lines.length;
  await stage.typeInChat(admin, command, answer, AS_TYPED);
  await stage.tick(2);
  return admin.lines.slice(start);
}

export async function checkForksCommand(stage, report) {
  const [, original] = readFileSync(path.join(stage.server.folder, 'knockback.yml'), 'utf8').match(/current: (\S+)/);
  // The fork's profile stays with a player until they leave.
  const [admin] = await stage.join('Owner');
  await stage.probe('set-operator Owner true');
  await useConfig(stage, 'default-profile: ours\nprofiles:\n  ours: {extends: vanilla}\n');
  for (const name of ['first', 'second']) {
    await type(stage, admin, `/ns:kb create ${name}`, /has been created/);
  }
  for (const [slip, usage] of OUR_SLIPS) {
    const lines = await type(stage, admin, `/kb ${slip}`, usage);
    report.check(`/kb ${slip} is ours`,
      lines.some((line) => usage.test(line)) && !lines.some((line) => FORKS_ANSWER.test(line)), lines.join(' | '));
  }
  for (const [command, advice] of UNUSED_CHANGES) {
    report.hasLine(`${command} under our profile`, await type(stage, admin, command, advice), advice);
  }

  await useConfig(stage, 'default-profile: server\n');
  const lines = await type(stage, admin, '/kb load second', /has been loaded/);
  report.check('a change that hits use draws no warning',
    lines.some((line) => /has been loaded/.test(line)) && !lines.some((line) => UNUSED.test(line)), lines.at(-1));
  // The fork saves its choice, which would outlast this start.
  await type(stage, admin, `/ns:kb load ${original}`, /has been loaded/);
  await stage.probe('set-operator Owner false');
  await stage.leave(admin);
}
