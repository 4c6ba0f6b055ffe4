// Builds the suite's Java parts. The JDK on the path compiles them; the server's Java runs them.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SUITE = fileURLToPath(new URL('..', import.meta.url));
const ASM = '/usr/share/java/asm-all.jar';

const PROBE_DESCRIPTION = `name: Probe
version: '1'
main: e2e.probe.ProbePlugin
commands:
  probe:
    description: Runs one of the probe's actions.
`;
const LOAD_ORDER = {
  before: 'load: STARTUP\nloadbefore: [NativeKB]\n',
  after: 'softdepend: [NativeKB]\n',
};

function compile(part, classPath, folder) {
  const classes = path.join(folder, `${part}-classes`);
  mkdirSync(classes);
  const sources = readdirSync(path.join(SUITE, part)).map((name) => path.join(SUITE, part, name));
  // Server jars carry Log4j's annotation processor, which has no business here.
  const options = ['--release', '8', '-proc:none', '-Xlint:-options', '-cp', classPath, '-d', classes];
  execFileSync('javac', [...options, ...sources], { stdio: 'inherit' });
  return classes;
}

/** Returns the probe as two jars, `{before, after}`, named for when they load relative to NativeKB. */
export function buildProbes(serverJar, folder) {
  const classes = compile('probe', serverJar, folder);
  const jars = {};
  for (const [order, lines] of Object.entries(LOAD_ORDER)) {
    jars[order] = path.join(folder, `probe-${order}.jar`);
    writeFileSync(path.join(classes, 'plugin.yml'), PROBE_DESCRIPTION + lines);
    execFileSync('jar', ['cf', jars[order], '-C', classes, '.'], { stdio: 'inherit' });
  }
  return jars;
}

/** Returns whether the plugin links on the server, and the checker's summary or its list of problems. */
export function checkLinks({ java, serverJar, pluginJar }, folder) {
  const classPath = [compile('link', ASM, folder), ASM].join(path.delimiter);
  const result = spawnSync(java, ['-cp', classPath, 'e2e.link.LinkCheck', pluginJar, serverJar], { encoding: 'utf8' });
  if (result.error) {
    throw result.error;
  }
  const links = result.status === 0;
  return { links, output: (links ? result.stdout : result.stdout + result.stderr).trim() };
}
