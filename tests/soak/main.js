// node main.js JAVA SERVER.jar PLUGIN.jar MINUTES BOTS. Run it through scripts/soak, which asks for the EULA.

import { setTimeout as sleep } from 'node:timers/promises';
import { Report } from '../e2e/harness/report.js';
import { createRunFolder } from '../e2e/harness/run-folder.js';
import { Admin } from './admin.js';
import { Crowd } from './crowd.js';
import { Gauges, readingsIn } from './gauges.js';
import { Ledger } from './ledger.js';
import { withServer } from './witness.js';

const PAUSE_MS = 1000;
const TROUBLE = /Could not pass event|Exception\b|\[NativeKB\].*cannot work|^\s+at org\.nativekb/;

async function soak(server, { minutes, bots }, report) {
  const ledger = new Ledger(server.kind.combat);
  const crowd = new Crowd(server, ledger);
  const admin = new Admin(server, crowd, ledger);
  const gauges = new Gauges(server);
  async function playUntil(end) {
    const landedBefore = ledger.landed;
    do {
      await admin.takeTurn();
      await sleep(PAUSE_MS);
      crowd.requireConnections();
    } while (performance.now() < end);
    await admin.readJournal();
    return ledger.landed - landedBefore;
  }

  try {
    await admin.reload();
    await crowd.fill(bots);
    console.log(`${bots} bots fight on ${server.kind.name} for ${minutes} min.`);
    const readings = readingsIn(minutes);
    const start = performance.now();
    for (let reading = 1; reading <= readings; reading++) {
      await gauges.read(() => playUntil(start + (minutes * 60_000 * reading) / readings));
    }
    await crowd.dismiss(crowd.fighters, () => admin.readJournal());
  } finally {
    crowd.close();
  }
  const steps = Object.entries(admin.counts);
  report.check('meanwhile', steps.every(([, count]) => count > 0),
    steps.map(([name, count]) => `${count} ${name}`).join(', '));
  ledger.judge(report);
  gauges.judge(report);
  report.hasNoLine('exceptions in the console', server.lines, TROUBLE);
}

const [java, serverJar, pluginJar, minutes, bots] = process.argv.slice(2);
const report = new Report();
await withServer({ java, serverJar, pluginJar, ...createRunFolder('soak') }, bots,
  (server) => soak(server, { minutes: Number(minutes), bots: Number(bots) }, report))
  .catch((error) => report.check('the soak runs to its end', false, error.message));
report.printSummary();
process.exitCode = report.failed === 0 ? 0 : 1;
