// The server's starts. They share one folder, so each is a restart of the one before.

import path from 'node:path';
import { CHECKS } from './checks.js';
import { surveyServer } from './checks/survey.js';
import { BareCache } from './harness/bare-cache.js';
import {
  buildExample, buildPractice, buildProbes, buildRival, buildStandIns, buildStartHelpers, checkLinks, hurryOptions,
} from './harness/java.js';
import { unpackServer } from './harness/server-jars.js';
import { identifyServer } from './harness/server-kind.js';
import { Server } from './harness/server.js';
import { Stage } from './harness/stage.js';
import { ifServerHas } from './harness/traits.js';

/**
 * How Bukkit and Netty report an exception that a plugin let out, and any stack that has the plugin in it. Paper's own
 * threads now and then have a "previously unhandled" one in /reload, with or without the plugin.
 */
const PLUGIN_EXCEPTION = new RegExp([
  'Could not pass event',
  'Error occurred',
  '(generated an|(?<!previously )Unhandled|Unexpected|Internal) exception',
  '\tat .*org[.]nativekb',
].join('|'), 'i');

const STACK_LINES = 5;

/** `probe` says when the probe loads relative to NativeKB, and `others` returns more plugins' jars. */
const BARE_START = { probe: 'after', isBare: true };
const STARTS = {
  first: { probe: 'after', others: (setup) => [buildExample(setup)] },
  second: { probe: 'after' },
  third: {
    probe: 'before',
    others: (setup) => ['OldCombatMechanics', 'ComboKits'].map((name) => buildRival(setup, name)),
  },
  fourth: { probe: 'after', javaOptions: ['-Dnativekb.library=/no/such/file'] },
  practice: {
    probe: 'after',
    others: (setup) => [buildPractice(setup), ...buildStandIns(setup), ...setup.otherJars],
    // Java 8 itself crashes if a jar that it has mapped into memory is overwritten.
    javaOptions: ['-Dsun.zip.disableMemoryMapping=true'],
  },
};

/** A check that throws has failed, and the others go on if the server still can. */
async function play(check, start, stage, report) {
  const began = performance.now();
  try {
    await ifServerHas(check.needs, { stage, report, name: check.name }, async () => {
      check.result = await check[start](stage, report, check.result);
    });
  } catch (error) {
    report.check(`${check.name} plays to its end`, false, error.stack.split('\n').slice(0, STACK_LINES).join('\n'));
  }
  await stage.reset();
  console.log(`---- ${check.name}, ${start} start: ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

/** Starts the server, and gives its stage to `playOn`. */
async function withServer(start, setup, report, playOn) {
  const { java, serverJar, pluginJar, kind, serverFolder, logFile } = setup;
  const { probe, isBare, others = () => [], javaOptions = [] } = STARTS[start] ?? BARE_START;
  const plugins = {
    ...(!isBare && { 'NativeKB.jar': pluginJar }),
    ...Object.fromEntries(others(setup).map((jar) => [path.basename(jar), jar])),
    ...setup.startHelpers,
    'Probe.jar': setup.probes[probe],
  };
  const server = new Server(kind, serverFolder, logFile);
  const stage = new Stage(server, setup);
  try {
    await server.start({ java, serverJar, plugins, javaOptions: [...setup.javaOptions, ...javaOptions] });
    await stage.open();
    await playOn(stage);
    await server.stop();
    if (!isBare) {
      report.hasNoLine(`${start} start, exceptions in the console`, server.lines, PLUGIN_EXCEPTION);
    }
  } finally {
    stage.close();
    await server.dispose();
  }
}

/** Surveys the server and plays the checks' bare parts, but for those that an earlier run has kept. */
async function playBare(checks, setup, report) {
  const cache = new BareCache(setup, !setup.pluginJar);
  Object.assign(setup.kind, cache.traits);
  for (const check of checks.filter(({ name }) => cache.checks[name])) {
    check.result = cache.checks[check.name].result;
    report.repeat(cache.checks[check.name].outcomes);
  }
  const unplayed = checks.filter(({ name }) => !cache.checks[name]);
  if (cache.traits && unplayed.length === 0) {
    return;
  }
  await withServer('bare', setup, report, async (stage) => {
    cache.traits ??= await surveyServer(stage);
    Object.assign(setup.kind, cache.traits);
    for (const check of unplayed) {
      const { failed, outcomes: { length } } = report;
      await play(check, 'bare', stage, report);
      if (report.failed === failed) {
        cache.checks[check.name] = { result: check.result, outcomes: report.outcomes.slice(length) };
      }
    }
    cache.save();
  });
}

/** Plays the checks in `names`. Without a `pluginJar`, plays only what they ask of the bare server. */
export async function runSuite(given, names, report) {
  const serverFolder = path.join(given.folder, 'server');
  const setup = { ...given, serverFolder, serverClassPath: unpackServer(given.java, given.serverJar, serverFolder) };
  setup.kind = identifyServer(setup);
  setup.probes = buildProbes(setup, setup.kind);
  setup.startHelpers = buildStartHelpers(setup);
  setup.javaOptions = hurryOptions(setup, setup.kind);

  const checks = Object.keys(CHECKS).filter((name) => names.includes(name)).map((name) => ({ name, ...CHECKS[name] }));
  await playBare(checks.filter((check) => 'bare' in check), setup, report);
  console.log(`The server is ${setup.kind.name}.`);
  if (!setup.pluginJar) {
    return;
  }
  const { links, output } = checkLinks(setup);
  report.check('the plugin links on this server', links, output);
  for (const start of Object.keys(STARTS)) {
    const opens = (check) => Number(check.opens === start);
    const playing = checks.filter((check) => start in check).sort((a, b) => opens(b) - opens(a));
    if (playing.length > 0) {
      await withServer(start, setup, report, async (stage) => {
        for (const check of playing) {
          await play(check, start, stage, report);
        }
      });
    }
  }
}
