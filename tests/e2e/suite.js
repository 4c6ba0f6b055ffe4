// The server's starts, and the checks of each.

import path from 'node:path';
import { checkArenas } from './checks/arenas.js';
import { checkAttackBuffer } from './checks/attack-buffer.js';
import { checkMissingLibrary, checkPermissions } from './checks/commands.js';
import { checkOtherListeners, checkWorldVelocities, recordForeignVelocities } from './checks/foreign-velocity.js';
import { checkMmc } from './checks/mmc.js';
import { checkFirstStart, checkVanilla, recordPlainHits } from './checks/neutral.js';
import { checkBrokenRestart, checkEdits, checkServerReload } from './checks/reload.js';
import { checkSharedVelocities, checkSharedVelocitiesBare } from './checks/shared-velocity.js';
import { buildProbes, checkLinks } from './harness/java.js';
import { Server } from './harness/server.js';
import { Stage } from './harness/stage.js';

/** How Bukkit and Netty report an exception that a plugin let out. */
const PLUGIN_EXCEPTION = /Could not pass event|Error occurred|(generated an|Unhandled|Unexpected|Internal) exception/i;

export async function runSuite({ java, serverJar, pluginJar, folder, logFile }, report) {
  const { links, output } = checkLinks({ java, serverJar, pluginJar }, folder);
  report.check('the plugin links on this server', links, output);
  if (!links) {
    return;
  }
  const probes = buildProbes(serverJar, folder);

  // All starts share one folder, so each is a restart of the one before.
  async function withServer(name, { plugins, javaOptions = [] }, play) {
    const server = new Server(path.join(folder, 'server'), logFile);
    const stage = new Stage(server);
    try {
      await server.start({ java, serverJar, plugins, javaOptions });
      await stage.open();
      await play(stage);
      await server.stop();
      report.hasNoLine(`${name}, exceptions in the console`, server.lines, PLUGIN_EXCEPTION);
    } finally {
      stage.close();
      await server.dispose();
    }
  }
  const pluginWithProbe = (order) => ({ 'NativeKB.jar': pluginJar, 'Probe.jar': probes[order] });

  let plainHits;
  let foreignVelocities;
  await withServer('bare server', { plugins: { 'Probe.jar': probes.after } }, async (stage) => {
    plainHits = await recordPlainHits(stage, report);
    foreignVelocities = await recordForeignVelocities(stage, report);
    await checkSharedVelocitiesBare(stage, report);
  });

  await withServer('first start', { plugins: pluginWithProbe('after') }, async (stage) => {
    await checkFirstStart(stage, report, plainHits);
    await checkVanilla(stage, report, plainHits);
    await checkArenas(stage, report);
    await checkMmc(stage, report);
    await checkAttackBuffer(stage, report);
    await checkWorldVelocities(stage, report, foreignVelocities);
    await checkOtherListeners(stage, report, foreignVelocities, 'after');
    await checkSharedVelocities(stage, report);
    await checkPermissions(stage, report);
    await checkServerReload(stage, report);
    await checkEdits(stage, report);
  });

  await withServer('restart', { plugins: pluginWithProbe('before') }, async (stage) => {
    await checkBrokenRestart(stage, report);
    await checkOtherListeners(stage, report, foreignVelocities, 'before');
  });

  const withoutLibrary = { plugins: pluginWithProbe('after'), javaOptions: ['-Dnativekb.library=/no/such/file'] };
  await withServer('no library', withoutLibrary, (stage) => checkMissingLibrary(stage, report));
}
