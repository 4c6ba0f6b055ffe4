// What the other checks ask of a server, tried without the plugin. A failure here is the server's or the suite's.

import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/server-kinds.js';
import { clicks, hit, twoFightsInOneTick, VANILLA_HIT, WINDOW } from './scenes.js';

const PROBE_ENABLED = /Enabling Probe/;
const PROBE_DONE = /probe done/;

async function checkClickTiming(stage, report) {
  const everyTick = Array.from({ length: 2 * WINDOW + 1 }, (_, tick) => tick);
  const expected = [0, WINDOW, 2 * WINDOW].map((tick) => velocity(VANILLA_HIT, { tick }));
  report.packets('bare server, a click in ticks 0 to 20', await clicks(stage, everyTick), expected);
  report.packets('bare server, a click 1 tick early', await clicks(stage, [0, WINDOW - 1]), [velocity(VANILLA_HIT)]);
}

async function checkTwoFights(stage, report, name, place) {
  const expected = [velocity(VANILLA_HIT, { to: 'OtherVictim' }), velocity(VANILLA_HIT)];
  report.packets(name, await twoFightsInOneTick(stage, {}, place), expected);
}

export async function checkBareServer(stage, report) {
  await checkClickTiming(stage, report);
  await checkTwoFights(stage, report, 'bare server, two fights in one tick', { x: 25.5, z: 25.5 });

  const laterWorld = 'bare server, a fight in a later world';
  await ifServerHas('laterWorlds', { stage, report, name: laterWorld }, async () => {
    await stage.loadWorld('later');
    await checkTwoFights(stage, report, laterWorld, { world: 'later' });
  });

  const answer = await stage.typeInConsole('probe get-version', PROBE_DONE);
  report.hasLine('bare server, console command', answer, PROBE_DONE);

  const reload = 'bare server, /reload';
  await ifServerHas('serverReload', { stage, report, name: reload }, async () => {
    const lines = await stage.typeInConsole(stage.server.kind.reloadCommand, /Reload complete/);
    report.hasLine(reload, lines, PROBE_ENABLED);
    report.packets(`${reload}, next hit`, await hit(stage), [velocity(VANILLA_HIT)]);
  });
}

export async function checkBareRestart(stage, report) {
  report.packets('bare restart, first hit', await hit(stage), [velocity(VANILLA_HIT)]);
}
