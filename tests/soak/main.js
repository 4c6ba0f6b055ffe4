// node main.js JAVA SERVER.jar PLUGIN.jar MINUTES BOTS. Run it through scripts/soak, which asks for the EULA.

import { setTimeout as sleep } from 'node:timers/promises';
import { Report } from '../e2e/harness/report.js';
import { createRunFolder } from '../e2e/harness/run-folder.js';
import { Admin } from './admin.js';
import { Bots } from './bots.js';
import { Measurements, readingsIn } from './measurements.js';
import { withServer } from './observer.js';
import { PacketCheck } from './packet-check.js';

const PAUSE_MS = 1000;
/** Paper logs a closed channel when a bot hangs up with packets still on their way. */
const TROUBLE = /Could not pass event|(?<!ClosedChannel)Exception\b|\[NativeKB\].*cannot work|^\s+at org\.nativekb/;

async function soak(server, { minutes, botCount }, report) {
  const check = new PacketCheck(server);
  const bots = new Bots(server, check);
  const admin = new Admin(server, bots, check);
  const measurements = new Measurements(server);
  async function playUntil(end) {
    const landedBefore = check.landed;
    do {
      await admin.takeTurn();
      await sleep(PAUSE_MS);
      bots.requireConnections();
    } while (performance.now() < end);
    await admin.readJournal();
    return check.landed - landedBefore;
  }

  try {
    await admin.reload();
    await bots.fill(botCount);
    console.log(`${botCount} bots fight on ${server.name} for ${minutes} min.`);
    const readings = readingsIn(minutes);
    const start = performance.now();
    for (let reading = 1; reading <= readings; reading++) {
      await measurements.read(() => playUntil(start + (minutes * 60_000 * reading) / readings));
    }
    await bots.dismiss(bots.all, () => admin.readJournal());
  } finally {
    bots.close();
  }
  const steps = Object.entries(admin.counts);
  report.check('meanwhile', steps.every(([, count]) => count > 0),
    steps.map(([name, count]) => `${count} ${name}`).join(', '));
  check.judge(report);
  measurements.judge(report);
  const pluginStart = server.lines.findIndex((line) => line.includes('NativeKB'));
  report.hasNoLine('exceptions in the console', server.lines.slice(Math.max(pluginStart, 0)), TROUBLE);
}

const [java, serverJar, pluginJar, minutes, bots] = process.argv.slice(2);
const report = new Report();
await withServer({ java, serverJar, pluginJar, ...createRunFolder('soak') }, bots,
  (server) => soak(server, { minutes: Number(minutes), botCount: Number(bots) }, report))
  .catch((error) => report.check('the soak runs to its end', false, error.message));
report.printSummary();
process.exitCode = report.failed === 0 ? 0 : 1;
