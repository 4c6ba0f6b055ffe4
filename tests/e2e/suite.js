// The server's starts, and the checks of each.

import path from 'node:path';
import { checkArenas } from './checks/arenas.js';
import { checkAttackBuffer } from './checks/attack-buffer.js';
import { checkBareRestart, checkBareServer } from './checks/bare-server.js';
import { checkMissingLibrary, checkPermissions } from './checks/commands.js';
import { checkEvening, checkMorningAfter } from './checks/evening.js';
import { checkOtherListeners, checkWorldVelocities, recordForeignVelocities } from './checks/foreign-velocity.js';
import { checkMmc } from './checks/mmc.js';
import { checkFirstStart, checkGameProfiles, recordPlainHits } from './checks/neutral.js';
import { checkOtherAttacks, recordOtherAttacks } from './checks/other-attacks.js';
import { checkPing } from './checks/ping.js';
import { checkProposals } from './checks/proposals.js';
import { checkDistantFights } from './checks/regions.js';
import { checkBrokenRestart, checkEdits, checkServerReload } from './checks/reload.js';
import { checkResistance } from './checks/resistance.js';
import { checkSharedVelocities, checkSharedVelocitiesBare } from './checks/shared-velocity.js';
import { checkSpecialAttacks, checkSpecialAttacksBare } from './checks/special-attacks.js';
import { buildExample, buildProbes, checkLinks, identifyServer } from './harness/java.js';
import { unpackServer } from './harness/server-jars.js';
import { ifServerHas } from './harness/server-kinds.js';
import { Server } from './harness/server.js';
import { Stage } from './harness/stage.js';

/** How Bukkit and Netty report an exception that a plugin let out. */
const PLUGIN_EXCEPTION = /Could not pass event|Error occurred|(generated an|Unhandled|Unexpected|Internal) exception/i;

/** Returns what the server does on its own, for the plugin's runs to be compared with. */
async function playWithoutPlugin(withServer, report) {
  const bare = {};
  await withServer('bare server', { probe: 'after' }, async (stage) => {
    bare.plainHits = await recordPlainHits(stage, report);
    bare.foreignVelocities = await recordForeignVelocities(stage, report);
    bare.otherAttacks = await recordOtherAttacks(stage);
    await checkSharedVelocitiesBare(stage, report);
    await checkSpecialAttacksBare(stage, report);
    await checkBareServer(stage, report);
  });
  await withServer('bare restart', { probe: 'before' }, (stage) => checkBareRestart(stage, report));
  return bare;
}

async function playWithPlugin(withServer, report, setup, { plainHits, foreignVelocities, otherAttacks }) {
  const { pluginJar } = setup;
  let shippedConfig;
  await withServer('first start', { pluginJar, exampleJar: buildExample(setup), probe: 'after' }, async (stage) => {
    await checkFirstStart(stage, report, plainHits);
    shippedConfig = await checkEvening(stage, report);
  });

  await withServer('second start', { pluginJar, probe: 'after' }, async (stage) => {
    await checkMorningAfter(stage, report, shippedConfig);
    await checkGameProfiles(stage, report, plainHits);
    await checkArenas(stage, report);
    await checkMmc(stage, report);
    await checkAttackBuffer(stage, report);
    await checkOtherAttacks(stage, report, otherAttacks);
    await checkSpecialAttacks(stage, report);
    await checkResistance(stage, report);
    await checkPing(stage, report);
    await checkProposals(stage, report);
    await checkWorldVelocities(stage, report, foreignVelocities);
    await checkOtherListeners(stage, report, foreignVelocities, 'after');
    await checkSharedVelocities(stage, report);
    await ifServerHas('regions', { stage, report, name: 'distant fights' }, () => checkDistantFights(stage, report));
    await checkPermissions(stage, report);
    await checkServerReload(stage, report);
    await checkEdits(stage, report);
  });

  await withServer('restart', { pluginJar, probe: 'before' }, async (stage) => {
    await checkBrokenRestart(stage, report);
    await checkOtherListeners(stage, report, foreignVelocities, 'before');
  });

  const withoutLibrary = { pluginJar, probe: 'after', javaOptions: ['-Dnativekb.library=/no/such/file'] };
  await withServer('no library', withoutLibrary, (stage) => checkMissingLibrary(stage, report));
}

/** Without a `pluginJar`, plays only the bare server's scenes. */
export async function runSuite(given, report) {
  const { java, serverJar, folder, logFile } = given;
  const serverFolder = path.join(folder, 'server');
  const setup = { ...given, serverClassPath: unpackServer(java, serverJar, serverFolder) };
  const kind = identifyServer(setup);
  console.log(`The server is ${kind.name}.`);
  if (setup.pluginJar) {
    const { links, output } = checkLinks(setup);
    report.check('the plugin links on this server', links, output);
    if (!links) {
      return;
    }
  }
  const probes = buildProbes(setup, kind);

  // All starts share one folder, so each is a restart of the one before.
  async function withServer(name, { pluginJar, exampleJar, probe, javaOptions = [] }, play) {
    const plugins = {
      ...(pluginJar && { 'NativeKB.jar': pluginJar }),
      ...(exampleJar && { 'Duels.jar': exampleJar }),
      'Probe.jar': probes[probe],
    };
    const server = new Server(kind, serverFolder, logFile);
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

  const bare = await playWithoutPlugin(withServer, report);
  if (setup.pluginJar) {
    await playWithPlugin(withServer, report, setup, bare);
  }
}
