// node main.js JAVA SERVER.jar PLUGIN.jar NAMES, where the last two may be empty. Run it through scripts/e2e, which
// asks for the EULA and builds the plugin.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CHECKS } from './checks.js';
import { Report } from './harness/report.js';
import { runSuite } from './suite.js';

const [java, serverJar, pluginJar, only] = process.argv.slice(2);
const names = only ? only.split(',') : Object.keys(CHECKS);
const unknown = names.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown !== undefined) {
  console.error(`scripts/e2e: no check is called '${unknown}'. The checks are: ${Object.keys(CHECKS).join(', ')}`);
  process.exit(2);
}

const folder = mkdtempSync(path.join(os.tmpdir(), 'nativekb-e2e-'));
const logFile = path.join(folder, 'console.log');
writeFileSync(logFile, '');

// A signal alone would skip the exit handlers, and one of those kills the server.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
process.on('exit', (status) => {
  if (status === 0) {
    rmSync(folder, { recursive: true });
  } else {
    console.error(`The server's log is kept in ${logFile}`);
  }
});

const report = new Report();
try {
  await runSuite({ java, serverJar, pluginJar, folder, logFile }, names, report);
} catch (error) {
  report.check('the suite runs to its end', false, error.message);
}
report.printSummary();
process.exitCode = report.failed === 0 ? 0 : 1;
