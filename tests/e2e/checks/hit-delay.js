// A profile's hit delay leaves no wrong timer behind, whatever a kit plugin does meanwhile.

import { useConfig } from '../harness/config.js';
import { clicks, upTo, WINDOW } from './scenes.js';

const GAME_DELAY = 20;
const COMBO = 'default-profile: combo\nprofiles:\n  combo: {hit-delay: 4}\n';
const PLAIN = 'default-profile: vanilla\n';

/** Returns the ticks in which a click in every tick lands. */
export async function landings(stage, lastTick = WINDOW) {
  return (await clicks(stage, upTo(lastTick))).map((packet) => packet.match(/\d+/)[0]).join(', ');
}

async function checkEnd(stage, report, name, delay, ticks) {
  await useConfig(stage, PLAIN);
  report.equal(`${name}, hits land in ticks`, await landings(stage), ticks);
  report.equal(`${name}, the timer`, Number(await stage.probe('get-hit-delay Victim')), delay);
  await stage.probe(`set-hit-delay Victim ${GAME_DELAY}`);
}

export async function checkHitDelay(stage, report) {
  await useConfig(stage, COMBO);
  report.equal('hit-delay 4, hits land in ticks', await landings(stage), '0, 2, 4, 6, 8, 10');
  const found = await stage.probe('get-hit-delay Victim');
  await stage.probe('set-hit-delay Victim 2');
  await landings(stage);
  await stage.probe(`set-hit-delay Victim ${found}`);
  await landings(stage);
  await checkEnd(stage, report, 'a kit sets 2 and puts back what it found, then the profile ends', GAME_DELAY, '0, 10');

  await stage.probe('set-hit-delay Victim 10');
  await useConfig(stage, COMBO);
  await landings(stage);
  await checkEnd(stage, report, 'a kit sets 10, then a profile comes and goes', 10, '0, 5, 10');
}
