// What the other checks ask of a server, tried without the plugin. A failure here is the server's or the suite's.

import { ifServerHas } from '../harness/traits.js';
import { PROBE_DONE, SERVER_RELOAD } from '../harness/stage.js';
import { clicks, hit, serversHit, twoFightsInOneTick, upTo, WINDOW } from './scenes.js';

const PROBE_ENABLED = /Enabling Probe/;

async function checkClickTiming(stage, report) {
  const expected = [0, WINDOW, 2 * WINDOW].flatMap((tick) => serversHit(stage, { tick }));
  report.packets('bare server, a click in ticks 0 to 20', await clicks(stage, upTo(2 * WINDOW)), expected);
  report.packets('bare server, a click 1 tick early', await clicks(stage, [0, WINDOW - 1]), serversHit(stage));
}

async function checkTwoFights(stage, report, name, place) {
  const expected = [...serversHit(stage, { to: 'OtherVictim' }), ...serversHit(stage)];
  report.packets(name, await twoFightsInOneTick(stage, {}, place), expected);
}

export async function checkBareServer(stage, report) {
  await checkClickTiming(stage, report);
  await checkTwoFights(stage, report, 'bare server, two fights in one tick', { x: 25.5, z: 25.5 });

  const laterWorld = 'bare server, a fight in a later world';
  await ifServerHas('mainThread', { stage, report, name: laterWorld }, async () => {
    await stage.loadWorld('later');
    await checkTwoFights(stage, report, laterWorld, { world: 'later' });
  });

  const answer = await stage.typeInConsole('probe get-version', PROBE_DONE);
  report.hasLine('bare server, console command', answer, PROBE_DONE);

  const reload = 'bare server, /reload';
  await ifServerHas('serverReload', { stage, report, name: reload }, async () => {
    const lines = await stage.typeInConsole(...SERVER_RELOAD);
    report.hasLine(reload, lines, PROBE_ENABLED);
    report.packets(`${reload}, next hit`, await hit(stage), serversHit(stage));
  });
}
