// Who may use /kb, and how the plugin behaves without its library.

import { RELOADED, useConfig, writeConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { clicks, hit, MMC_HIT, serversHit, VANILLA_HIT } from './scenes.js';

const NO_PERMISSION = /permission/;
const OWN_KNOCKBACK = /uses its own knockback/;

const COMMANDS = [
  ['/kb list', /ladder/],
  ['/kb show ladder', /0\.8835/],
  ['/kb reload', RELOADED],
  ['/nativekb reload', RELOADED],
];

const config = (defaultProfile) => `default-profile: ${defaultProfile}\nprofiles:\n  ladder: {extends: mmc}\n`;

/** Types a command into the console, checks its answer, and returns the lines. */
export async function checkCommand(stage, report, command, answer) {
  const lines = await stage.typeInConsole(command, answer);
  report.hasLine(command, lines, answer);
  return lines;
}

export async function checkPermissions(stage, report) {
  const player = stage.attacker;
  await useConfig(stage, config('vanilla'));
  writeConfig(stage, config('ladder'));

  for (const [command] of COMMANDS) {
    report.hasLine(`player, ${command}`, await stage.typeInChat(player, command, NO_PERMISSION), NO_PERMISSION);
  }
  report.packets("hit after a player's reload", await hit(stage), [velocity(VANILLA_HIT)]);

  await stage.probe(`set-operator ${player.name} true`);
  for (const [command, answer] of COMMANDS) {
    report.hasLine(`operator, ${command}`, await stage.typeInChat(player, command, answer), answer);
  }
  report.packets("hit after an operator's reload", await hit(stage), [velocity(MMC_HIT)]);
  await stage.probe(`set-operator ${player.name} false`);
}

/** Our messages say to run /kb, so there it has to reach us too. */
export async function checkSharedLabel(stage, report) {
  const asTyped = { asTyped: true };
  const OURS = /Hook: /;
  report.hasLine("a fork's /kb, console", await stage.typeInConsole('kb doctor', OURS, asTyped), OURS);
  await stage.probe('set-operator Attacker true');
  report.hasLine("a fork's /kb, operator", await stage.typeInChat(stage.attacker, '/kb doctor', OURS, asTyped), OURS);
  await stage.probe('set-operator Attacker false');
}

export async function checkMissingLibrary(stage, report) {
  await stage.probe('set-operator Attacker true');
  report.hasLine('no library, console', stage.server.lines, OWN_KNOCKBACK);
  report.hasLine('no library, /kb', await stage.typeInChat(stage.attacker, '/kb', OWN_KNOCKBACK), OWN_KNOCKBACK);
  report.packets('no library, a hit and an early click', await clicks(stage, [0, 9]), serversHit(stage));
}
