// node main.js JAVA SERVER.jar GRIM.jar PLUGIN.jar SECONDS. Run it through scripts/anticheat, which asks for the EULA.

import { fileURLToPath } from 'node:url';
import { buildPlugin, buildProbes } from '../e2e/harness/java.js';
import { Report } from '../e2e/harness/report.js';
import { createRunFolder } from '../e2e/harness/run-folder.js';
import { identifyServer } from '../e2e/harness/server-kind.js';
import { TICK_MS } from '../e2e/harness/stage.js';
import { checkPhysics } from './physics-check.js';
import { Round } from './round.js';
import { judge } from './verdict.js';

const WATCHER_SOURCE = fileURLToPath(new URL('watcher/WatcherPlugin.java', import.meta.url));
const WATCHER_DESCRIPTION = `name: Watcher
main: anticheat.WatcherPlugin
version: '1'
depend: [GrimAC]
softdepend: [NativeKB]
`;

async function run({ grimJar, pluginJar, ...given }, report) {
  const setup = { ...given, serverClassPath: [given.serverJar] };
  setup.kind = identifyServer(setup);
  if (setup.kind.combat !== 'legacy') {
    throw new Error('the bots play 1.8, and this server is newer');
  }
  const withApis = { ...setup, serverClassPath: [setup.serverJar, grimJar, pluginJar] };
  const plugins = {
    'Grim.jar': grimJar,
    'Probe.jar': buildProbes(setup, setup.kind).after,
    'Watcher.jar': buildPlugin(withApis, 'watcher', [WATCHER_SOURCE], WATCHER_DESCRIPTION),
  };
  console.log(`The bots fight for ${setup.ticks} ticks without NativeKB.`);
  const control = await new Round(setup, plugins).play();
  console.log('They do the same with it.');
  const tested = await new Round(setup, { ...plugins, 'NativeKB.jar': pluginJar }).play();
  judge(tested, control, report);
  if (report.failed > 0) {
    console.log(`Each flagged bot's packets are in a log of its own, in ${setup.folder}`);
  }
}

const [java, serverJar, grimJar, pluginJar, seconds] = process.argv.slice(2);
const ticks = (Number(seconds) * 1000) / TICK_MS;
const report = new Report();
checkPhysics(report);
await run({ java, serverJar, grimJar, pluginJar, ticks, ...createRunFolder('anticheat') }, report)
  .catch((error) => report.check('the run gets to its end', false, error.message));
report.printSummary();
process.exitCode = report.failed === 0 ? 0 : 1;
