// A player who is not being hit costs nothing: no task, and no listener for their moves.

import { useConfig } from '../harness/config.js';
import { clicks, WINDOW } from './scenes.js';

const CONFIGS = {
  'vanilla': 'default-profile: vanilla\n',
  'mmc with a hit delay': 'default-profile: combo\nprofiles:\n  combo: {extends: mmc, hit-delay: 4}\n',
};
const CROWD = ['Idle1', 'Idle2', 'Idle3', 'Idle4'];
/** Longer than anything waits for after a hit. */
const REST_TICKS = 60;

export async function checkIdle(stage, report) {
  await stage.join(...CROWD);
  for (const [name, config] of Object.entries(CONFIGS)) {
    await useConfig(stage, config);
    await clicks(stage, [0, WINDOW - 1]);
    await stage.tick(REST_TICKS);
    report.equal(`idle players, ${name}, tasks`, await stage.probe('count-tasks NativeKB'), '0');
    report.equal(`idle players, ${name}, move listeners`, await stage.probe('count-move-listeners NativeKB'), '0');
  }
}
