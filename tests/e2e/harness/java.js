// Builds and runs the suite's Java parts.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { SERVER_KINDS } from './server-kinds.js';

const SUITE = fileURLToPath(new URL('..', import.meta.url));
const EXAMPLE = path.join(SUITE, '..', '..', 'examples', 'duels');
const ASM = '/usr/share/java/asm-all.jar';

// 1.8 ignores the last two keys.
const PROBE_DESCRIPTION = `name: Probe
version: '1'
main: e2e.probe.ProbePlugin
commands:
  probe:
    description: Runs one of the probe's actions.
api-version: '1.21'
folia-supported: true
`;
/** Tells Paper that the probe uses the server's own names, which need no remapping. */
const PROBE_MANIFEST = 'paperweight-mappings-namespace: mojang\n';
const LOAD_ORDER = {
  before: 'load: STARTUP\nloadbefore: [NativeKB]\n',
  after: 'softdepend: [NativeKB]\n',
};

const joinPaths = (paths) => paths.join(path.delimiter);

function sourcesIn(part) {
  const names = readdirSync(path.join(SUITE, part)).filter((name) => name.endsWith('.java'));
  return names.map((name) => path.join(SUITE, part, name));
}

/** Only a JDK as new as the server can read its classes. A bare runtime leaves the job to the JDK on the path. */
function compilerFor(java) {
  const beside = path.join(path.dirname(java), 'javac');
  return path.isAbsolute(java) && existsSync(beside) ? beside : 'javac';
}

function compile({ java, folder }, part, classPath, sources = sourcesIn(part)) {
  const classes = path.join(folder, `${part}-classes`);
  mkdirSync(classes);
  // --release 8 would hide java.lang.Record, which a modern server's classes extend.
  const level = ['-source', '8', '-target', '8', '-Xlint:-options'];
  // Server jars carry Log4j's annotation processor, which has no business here.
  const options = [...level, '-proc:none', '-cp', joinPaths([classes, ...classPath]), '-d', classes];
  execFileSync(compilerFor(java), [...options, ...sources], { stdio: 'inherit' });
  return classes;
}

/** Returns the server's entry in server-kinds.js. */
export function identifyServer(setup) {
  const classPath = joinPaths([compile(setup, 'inspect', []), ...setup.serverClassPath]);
  const key = execFileSync(setup.java, ['-cp', classPath, 'e2e.inspect.ServerKind'], { encoding: 'utf8' }).trim();
  if (!(key in SERVER_KINDS)) {
    throw new Error(`${setup.serverJar} is not Spigot 1.8, Paper or Folia`);
  }
  return SERVER_KINDS[key];
}

/** Returns the probe as two jars, `{before, after}`, named for when they load relative to NativeKB. */
export function buildProbes(setup, kind) {
  const platform = kind.platformSources.map((name) => path.join(SUITE, 'probe', 'platform', `${name}.java`));
  const classes = compile(setup, 'probe', setup.serverClassPath, [...sourcesIn('probe'), ...platform]);
  const manifest = path.join(setup.folder, 'probe-manifest.txt');
  writeFileSync(manifest, PROBE_MANIFEST);
  const jars = {};
  for (const [order, lines] of Object.entries(LOAD_ORDER)) {
    jars[order] = path.join(setup.folder, `probe-${order}.jar`);
    writeFileSync(path.join(classes, 'plugin.yml'), PROBE_DESCRIPTION + lines);
    execFileSync('jar', ['cfm', jars[order], manifest, '-C', classes, '.'], { stdio: 'inherit' });
  }
  return jars;
}

/** Returns the example plugin's jar, compiled against the plugin's as its author would. */
export function buildExample(setup) {
  const sources = [path.join(EXAMPLE, 'src', 'org', 'example', 'duels', 'DuelsPlugin.java')];
  const classes = compile(setup, 'example', [setup.pluginJar, ...setup.serverClassPath], sources);
  const jar = path.join(setup.folder, 'example.jar');
  execFileSync('jar', ['cf', jar, '-C', classes, '.', '-C', EXAMPLE, 'plugin.yml'], { stdio: 'inherit' });
  return jar;
}

/** Returns whether the plugin links on the server, and the checker's summary or its list of problems. */
export function checkLinks(setup) {
  const options = ['-cp', joinPaths([compile(setup, 'link', [ASM]), ASM]), 'e2e.link.LinkCheck'];
  const result = spawnSync(setup.java, [...options, ...setup.serverClassPath, setup.pluginJar], { encoding: 'utf8' });
  if (result.error) {
    throw result.error;
  }
  const links = result.status === 0;
  return { links, output: (links ? result.stdout : result.stdout + result.stderr).trim() };
}
