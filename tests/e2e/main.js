// node main.js JAVA SERVER.jar PLUGIN.jar NAMES [OTHER.jar...], where PLUGIN.jar and NAMES may be empty. Run it through
// scripts/e2e, which asks for the EULA and builds the plugin.

import { CHECKS } from './checks.js';
import { Report } from './harness/report.js';
import { createRunFolder } from './harness/run-folder.js';
import { runSuite } from './suite.js';

const [java, serverJar, pluginJar, only, ...otherJars] = process.argv.slice(2);
const names = only ? only.split(',') : Object.keys(CHECKS);
const unknown = names.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown !== undefined) {
  console.error(`scripts/e2e: no check is called '${unknown}'. The checks are: ${Object.keys(CHECKS).join(', ')}`);
  process.exit(2);
}

const { folder, logFile } = createRunFolder('e2e');
const report = new Report();
try {
  await runSuite({ java, serverJar, pluginJar, otherJars, folder, logFile }, names, report);
} catch (error) {
  report.check('the suite runs to its end', false, error.message);
}
report.printSummary();
process.exitCode = report.failed === 0 ? 0 : 1;
